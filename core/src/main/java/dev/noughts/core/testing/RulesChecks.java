package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import com.google.common.base.CharMatcher;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Checks the four required methods, the margin of a finished game, and the notation. */
final class RulesChecks<B extends Board, M extends Move> {
  /** Reading a move back may format every legal move, so a wide position has only a sample read. */
  private static final int MOVES_READ_AGAIN = 32;

  private final Rules<B, M> rules;
  private final Set<M> movesRead = new HashSet<>();
  private int positionsRead;

  RulesChecks(Rules<B, M> rules) {
    this.rules = rules;
  }

  List<M> legalMoves(B board) {
    List<M> moves = rules.legalMoves(board);
    require(
        moves.isEmpty() == rules.outcome(board).isPresent(),
        "Moves must be empty exactly when the game is over, but %s has %s moves and the outcome %s",
        board,
        moves.size(),
        rules.outcome(board));
    List<M> again = rules.legalMoves(board);
    require(moves.equals(again), "Moves must be equal by value, and come in one order: %s", moves);
    require(moves.hashCode() == again.hashCode(), "Equal moves must hash alike: %s", moves);
    require(new HashSet<>(moves).size() == moves.size(), "A move is listed twice: %s", moves);
    rules.outcome(board).ifPresent(outcome -> checkedMargin(rules, board, outcome));
    if (rules instanceof NotatedRules<B, M> notated) {
      checkNotation(notated, board, moves);
    }
    return moves;
  }

  /** Returns the margin of a finished game, or 0 if the game keeps no score. */
  static <B extends Board, M extends Move> int checkedMargin(
      Rules<B, M> rules, B finished, Outcome outcome) {
    if (!(rules instanceof ScoredRules<B, M> scored)) {
      return 0;
    }
    int margin = scored.margin(finished);
    require(
        -10_000 <= margin && margin <= 10_000,
        "The margin %s is out of range in %s",
        margin,
        finished);
    require(
        outcome
            == (margin == 0 ? Outcome.DRAW : margin > 0 ? Outcome.FIRST_WINS : Outcome.SECOND_WINS),
        "The margin must be the first player's lead, but it is %s where the outcome is %s, in %s",
        margin,
        outcome,
        finished);
    return margin;
  }

  Line<B, M> play(Line<B, M> line, M move) {
    B board = line.board();
    List<Object> before = snapshot(board);
    Line<B, M> longer = line.then(move);
    B next = longer.board();
    require(before.equals(snapshot(board)), "apply changed its argument, playing %s", move);
    B again = rules.apply(board, move);
    require(next.equals(again), "Boards must be equal by value, but playing %s twice is not", move);
    require(next.hashCode() == again.hashCode(), "Equal boards must hash alike: %s", next);
    return longer;
  }

  void checkIllegalMovesAreRefused(B board, List<M> earlierMoves) {
    Set<M> legal = new HashSet<>(rules.legalMoves(board));
    for (M move : earlierMoves) {
      require(
          legal.contains(move) || refuses(board, move),
          "apply must throw IllegalMoveException for %s, which is not legal in %s",
          move,
          board);
    }
  }

  private boolean refuses(B board, M move) {
    try {
      rules.apply(board, move);
      return false;
    } catch (IllegalMoveException e) {
      return true;
    }
  }

  private List<Object> snapshot(B board) {
    return List.of(
        board.toString(), board.hashCode(), board.toMove(), List.copyOf(rules.legalMoves(board)));
  }

  private void checkNotation(NotatedRules<B, M> notated, B board, List<M> moves) {
    String text = requireOneLine(notated.formatBoard(board));
    require(notated.parseBoard(text).equals(board), "The position '%s' reads back wrong", text);
    int stride = 1 + moves.size() / MOVES_READ_AGAIN;
    positionsRead++;
    for (int i = 0; i < moves.size(); i++) {
      M move = moves.get(i);
      if (movesRead.add(move) || (i + positionsRead) % stride == 0) {
        String written = requireOneLine(notated.formatMove(move));
        require(
            notated.parseMove(board, written).equals(move),
            "The move '%s' reads back wrong",
            written);
      }
    }
    notated.grid(board).ifPresent(grid -> checkGrid(notated, board, grid, new HashSet<>(moves)));
  }

  private void checkGrid(NotatedRules<B, M> notated, B board, Grid<M> grid, Set<M> legal) {
    grid.panels().stream()
        .flatMap(panel -> panel.squares().stream())
        .flatMap(square -> square.move().stream())
        .forEach(
            move -> require(legal.contains(move), "The grid offers the illegal move %s", move));
    int perRow = notated.gridPanelsPerRow().orElse(1);
    require(perRow >= 1, "A row of the grid cannot hold %s panels", perRow);
    List<String> captions = notated.gridCaptions(board);
    require(
        captions.isEmpty() || captions.size() == grid.panels().size(),
        "The grid needs no captions or %s, one for each panel, but has %s",
        grid.panels().size(),
        captions);
    checkStyle(notated, grid, captions);
    for (String caption : captions) {
      require(
          CharMatcher.javaIsoControl().matchesNoneOf(caption),
          "A caption must be one line of printable characters: '%s'",
          caption);
    }
  }

  private void checkStyle(NotatedRules<B, M> notated, Grid<M> grid, List<String> captions) {
    GridStyle style = notated.gridStyle();
    int panels = grid.panels().size();
    OptionalInt perRow = notated.gridPanelsPerRow();
    require(
        style != GridStyle.HEXAGONS || panels == 1,
        "The style %s needs a grid of one panel",
        style);
    require(
        style != GridStyle.NESTED_BOARDS || perRow.isPresent(),
        "The style %s needs gridPanelsPerRow",
        style);
    require(
        style != GridStyle.PITS
            || (panels == 2 * perRow.orElse(0)
                && grid.rows() * grid.columns() == 1
                && !captions.isEmpty()),
        "The style %s needs two rows of panels, each with one square and a caption",
        style);
  }

  private static String requireOneLine(String text) {
    require(
        text.equals(text.strip()) && CharMatcher.anyOf("#\r\n").matchesNoneOf(text),
        "Notation must be one line without # or spaces at its ends: '%s'",
        text);
    return text;
  }
}
