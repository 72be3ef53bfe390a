package dev.noughts.cli.web;

import dev.noughts.ai.Solution;
import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.drawing.Drawing;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Coach;
import dev.noughts.cli.session.Remark;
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
  record Choice(String move, List<Integer> squares, String value) {}

  static <B extends Board, M extends Move> BoardView of(NotatedRules<B, M> rules, View<B, M> view) {
    Optional<Game<B, M>> refuted =
        view.judgement().flatMap(Coach.Judgement::refutation).map(Coach.Refutation::end);
    B board = refuted.orElse(view.game()).board();
    boolean choosing = view.awaitsMove() && refuted.isEmpty();
    Optional<Picture<M>> picture = Picture.of(rules, board);
    if (picture.isEmpty()) {
      List<M> moves = choosing ? rules.legalMoves(board) : List.of();
      return new BoardView(
          null, rules.render(board), List.of(), buttons(rules, view, moves), List.of());
    } else if (refuted.isPresent()) {
      Diagram diagram = new Diagram(picture.get());
      numberMoves(diagram, rules, refuted.get(), view.node().ply());
      return new BoardView(diagram.finish(), "", List.of(), List.of(), List.of());
    }
    MoveSquares<M> squares = new MoveSquares<>(rules, board, picture.get().grid());
    return new BoardView(
        draw(picture.get(), squares, rules, view),
        "",
        squares.paths().stream()
            .filter(unused -> choosing)
            .map(it -> choice(rules, view, it.getValue(), it.getKey()))
            .toList(),
        buttons(rules, view, choosing ? squares.unplaced() : List.of()),
        squares.forbidden().entrySet().stream()
            .filter(unused -> choosing)
            .map(it -> choice(rules, view, it.getValue(), List.of(it.getKey())))
            .toList());
  }

  private static <B extends Board, M extends Move> Drawing draw(
      Picture<M> picture, MoveSquares<M> squares, NotatedRules<B, M> rules, View<B, M> view) {
    Game<B, M> game = view.game();
    boolean explained = view.showsValues() || view.hint().isPresent();
    Diagram diagram =
        new Diagram(explained ? picture.with(Advice.on(rules, game.board())) : picture);
    view.node().move().ifPresent(move -> diagram.markLastMove(squaresOf(rules, game.undo(), move)));
    view.analysis()
        .filter(unused -> view.showsValues())
        .ifPresent(it -> diagram.showValues(it, squares));
    view.hint().flatMap(Solution::bestMove).map(squares::of).ifPresent(diagram::markBest);
    Optional<MoveNode<B, M>> next = view.node().next();
    Optional<Remark<M>> mistake = ReviewView.mistakeAhead(view);
    if (mistake.isPresent()) {
      diagram.markMistake(
          squares.of(next.flatMap(MoveNode::move).orElseThrow()), mistake.get().sign());
      mistake.get().better().map(squares::of).ifPresent(diagram::markBest);
    }
    return diagram.finish();
  }

  private static <B extends Board, M extends Move> void numberMoves(
      Diagram diagram, NotatedRules<B, M> rules, Game<B, M> game, int skipped) {
    MoveNode.endOf(game).root().line().stream()
        .filter(node -> node.ply() > skipped)
        .forEach(
            node ->
                diagram.markNumber(
                    squaresOf(rules, node.game().undo(), node.move().orElseThrow()),
                    node.ply() - skipped));
  }

  private static <B extends Board, M extends Move> List<Integer> squaresOf(
      NotatedRules<B, M> rules, Game<B, M> before, M move) {
    return rules
        .grid(before.board())
        .map(grid -> new MoveSquares<>(rules, before.board(), grid).of(move))
        .orElse(List.of());
  }

  private static <M extends Move> List<Choice> buttons(
      NotatedRules<?, M> rules, View<?, M> view, List<M> moves) {
    return moves.stream().map(move -> choice(rules, view, move, List.of())).toList();
  }

  private static <M extends Move> Choice choice(
      NotatedRules<?, M> rules, View<?, M> view, M move, List<Integer> squares) {
    String value =
        view.analysis()
            .filter(unused -> view.showsValues())
            .map(it -> it.moves().get(move))
            .map(Words::ofMove)
            .orElse("");
    return new Choice(rules.formatMove(move), squares, value);
  }
}
