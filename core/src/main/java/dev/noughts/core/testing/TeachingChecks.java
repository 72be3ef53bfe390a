package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import com.google.common.base.CharMatcher;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.Optional;

/** Checks a game's explanations, and the squares of the grid that are clicked to make a move. */
record TeachingChecks<B extends Board, M extends Move>(NotatedRules<B, M> rules) {
  /** Checks an unfinished position, and one of its moves. */
  void check(B board, M move) {
    Optional<Grid<M>> grid = rules.grid(board);
    int panels = grid.map(it -> it.panels().size()).orElse(0);
    Optional<Explanation> explanation = rules.explain(board);
    explanation.ifPresent(it -> checkExplanation(it, panels));
    explanation
        .flatMap(Explanation::move)
        .ifPresent(
            name ->
                require(
                    rules.legalMoves(board).stream().map(rules::formatMove).anyMatch(name::equals),
                    "An explanation recommends '%s', which is not a legal move",
                    name));
    rules.turnPrompt(board).ifPresent(text -> requireLine("A turn's prompt", text));
    rules.explainMove(board, move).ifPresent(text -> requireLine("A move's explanation", text));
    grid.ifPresent(it -> checkSquares(board, it));
  }

  static void requireLine(String what, String text) {
    require(
        !text.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(text),
        "%s must be one line of printable characters: '%s'",
        what,
        text);
  }

  private static void checkExplanation(Explanation explanation, int panels) {
    requireLine("An explanation", explanation.summary());
    List<String> captions = explanation.captions();
    require(
        captions.isEmpty() || captions.size() == panels,
        "An explanation needs no captions or %s, one for each panel, but has %s",
        panels,
        captions);
    captions.stream().filter(it -> !it.isEmpty()).forEach(it -> requireLine("A caption", it));
  }

  private void checkSquares(B board, Grid<M> grid) {
    List<Grid.Square<M>> squares =
        grid.panels().stream().flatMap(panel -> panel.squares().stream()).toList();

    for (M move : rules.legalMoves(board)) {
      List<Integer> path = rules.gridSquares(board, move);
      require(
          path.stream().allMatch(square -> 0 <= square && square < squares.size()),
          "The squares %s of %s are not all on the grid",
          path,
          move);
      Optional<M> offered = path.stream().findFirst().flatMap(first -> squares.get(first).move());
      require(
          offered.stream().allMatch(it -> !rules.gridSquares(board, it).isEmpty()),
          "The squares %s of %s begin with one that offers another move, which has no squares",
          path,
          move);
    }
  }
}
