package dev.noughts.cli.web;

import com.google.common.collect.Lists;
import dev.noughts.ai.Analysis;
import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.drawing.Drawing;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Hint;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Coach;
import dev.noughts.cli.session.Remark;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The board, and the ways to move on it.
 *
 * @param drawing absent if the game has no grid
 * @param text the position, for a game that has no grid
 * @param paths the moves that a person can make now by choosing squares
 * @param buttons the other moves that a person can make now
 * @param forbidden the illegal moves whose refusal tells a person the rule
 */
record BoardView(
    @Nullable Drawing drawing,
    String text,
    List<Choice> paths,
    List<Choice> buttons,
    List<Choice> forbidden) {
  /**
   * One way to make a move.
   *
   * @param value what the analysis says of it, in words, or empty
   */
  record Choice(String move, String label, List<Integer> squares, String value) {}

  static <B extends Board, M extends Move> BoardView of(Session<B, M> session, View<B, M> view) {
    return new Builder<>(
            session.rules(),
            view,
            SideNames.of(session.start(), session.board()),
            session.lessons())
        .build();
  }

  /** Returns a board on which no move can be made. */
  static BoardView of(Drawing drawing) {
    return new BoardView(drawing, "", List.of(), List.of(), List.of());
  }

  private record Builder<B extends Board, M extends Move>(
      NotatedRules<B, M> rules, View<B, M> view, SideNames names, int lessons) {
    BoardView build() {
      Optional<Game<B, M>> refuted =
          view.judgement().flatMap(Coach.Judgement::refutation).map(Coach.Refutation::end);
      B board = refuted.orElse(view.game()).board();
      boolean choosing = view.awaitsMove() && refuted.isEmpty();
      Optional<Picture<M>> picture =
          Picture.of(rules, board)
              .map(it -> it.withCaptions(Lists.transform(it.captions(), names::withColours)));
      if (picture.isEmpty()) {
        return new BoardView(
            null,
            rules.render(board),
            List.of(),
            buttons(choosing ? rules.legalMoves(board) : List.of()),
            List.of());
      } else if (refuted.isPresent()) {
        return of(numbered(picture.get(), refuted.get()));
      }
      MoveSquares<M> squares = new MoveSquares<>(rules, board, picture.get().grid());
      Drawing drawing = draw(picture.get(), squares);
      return !choosing
          ? of(drawing)
          : new BoardView(
              drawing,
              "",
              Lists.transform(squares.paths(), it -> choice(it.getValue(), it.getKey())),
              buttons(squares.unplaced()),
              squares.forbidden().entrySet().stream()
                  .map(it -> choice(it.getValue(), List.of(it.getKey())))
                  .toList());
    }

    private Drawing draw(Picture<M> picture, MoveSquares<M> squares) {
      Game<B, M> game = view.game();
      boolean explained = view.showsValues() || view.hint().isPresent();
      Diagram diagram =
          new Diagram(explained ? picture.with(Advice.on(rules, game.board(), lessons)) : picture);
      view.node().move().ifPresent(move -> diagram.markLastMove(squaresOf(game.undo(), move)));
      values().ifPresent(it -> diagram.showValues(it, squares));
      view.hint().map(Hint::move).map(squares::of).ifPresent(diagram::markBest);
      Optional<Remark<M>> mistake = ReviewView.mistakeAhead(view);
      if (mistake.isPresent()) {
        diagram.markMistake(
            squares.of(view.node().next().flatMap(MoveNode::move).orElseThrow()),
            mistake.get().sign());
        mistake.get().better().map(squares::of).ifPresent(diagram::markBest);
      }
      return diagram.finish();
    }

    /** Draws the end of a refutation, with its moves numbered. */
    private Drawing numbered(Picture<M> picture, Game<B, M> end) {
      Diagram diagram = new Diagram(picture);
      int skipped = view.node().ply();
      MoveNode.endOf(end).root().line().stream()
          .filter(node -> node.ply() > skipped)
          .forEach(
              node ->
                  diagram.markNumber(
                      squaresOf(node.game().undo(), node.move().orElseThrow()),
                      node.ply() - skipped));
      return diagram.finish();
    }

    private List<Integer> squaresOf(Game<B, M> before, M move) {
      return rules
          .grid(before.board())
          .map(grid -> new MoveSquares<>(rules, before.board(), grid).of(move))
          .orElse(List.of());
    }

    private Optional<Analysis<M>> values() {
      return view.analysis().filter(unused -> view.showsValues());
    }

    private List<Choice> buttons(List<M> moves) {
      return Lists.transform(moves, move -> choice(move, List.of()));
    }

    private Choice choice(M move, List<Integer> squares) {
      String name = rules.formatMove(move);
      return new Choice(
          name,
          names.label(name),
          squares,
          values().map(it -> it.moves().get(move)).map(Words::ofMove).orElse(""));
    }
  }
}
