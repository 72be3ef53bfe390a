package dev.noughts.cli.web;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.drawing.Drawing;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Activity;
import dev.noughts.cli.session.Seat;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.variants.opening.Swap2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows of a game. {@code types.d.ts} declares it for the scripts.
 *
 * @param activity the page asks for news until it is {@code none}
 * @param prompt what a move is, for a person who would rather type it
 * @param advice the hint, and what the game says of the position
 * @param formats those in which the game can be downloaded
 */
record GameView(
    String address,
    String game,
    String description,
    Map<String, String> options,
    String mode,
    String activity,
    String status,
    boolean over,
    boolean awaitsMove,
    String prompt,
    String position,
    List<Side> sides,
    BoardView board,
    TreeView tree,
    List<String> advice,
    List<String> formats,
    @Nullable AnalysisView analysis,
    @Nullable ReviewView review,
    @Nullable LessonView lesson) {
  record Side(String player, String name, String seat, boolean toMove, @Nullable Drawing piece) {}

  static <B extends Board, M extends Move> GameView of(
      String address, Session<B, M> session, View<B, M> view, Optional<LessonPlace> place) {
    NotatedRules<B, M> rules = session.rules();
    B board = session.board();

    Map<MoveNode<B, M>, Integer> indices = new HashMap<>();
    view.node().allNodes().forEach(node -> indices.put(node, indices.size()));
    ToIntFunction<MoveNode<B, M>> index = node -> requireNonNull(indices.get(node));
    return new GameView(
        address,
        session.name(),
        session.description(),
        Gallery.valuesOf(session.start().settings()),
        Bookmarks.word(session.mode()),
        Bookmarks.word(view.activity()),
        status(session, view),
        view.isOver(),
        view.awaitsMove(),
        rules.movePrompt(),
        rules.formatBoard(board),
        Stream.of(Player.values()).map(player -> side(session, view, player)).toList(),
        BoardView.of(rules, view),
        TreeView.of(session, view.node(), index),
        advice(rules, view),
        Download.formats(session),
        view.analysis()
            .filter(unused -> view.showsValues())
            .map(it -> AnalysisView.of(rules, board, it))
            .orElse(null),
        session.mode() == Session.Mode.REVIEW ? ReviewView.of(rules, view, index) : null,
        place.map(it -> LessonView.of(it, session.coach(), view)).orElse(null));
  }

  private static <B extends Board, M extends Move> Side side(
      Session<B, M> session, View<B, M> view, Player player) {
    return new Side(
        Bookmarks.word(player),
        session.start().name(player).orElse(Words.of(player)),
        session.seat(player).toString(),
        !view.isOver() && session.board().toMove() == player,
        Diagram.piece(session.rules(), Swap2.sideOf(player, session.board())).orElse(null));
  }

  private static <B extends Board, M extends Move> String status(
      Session<B, M> session, View<B, M> view) {
    Game<B, M> game = view.game();
    Player mover = game.board().toMove();
    if (view.isOver()) {
      String why = Words.ofRepetition(game).map(it -> it + " ").orElse("");
      return why + Words.of(game.outcome().orElseThrow());
    } else if (view.node().ending().isPresent() && session.mode() != Session.Mode.PLAY) {
      return Words.of(view.node().ending().get());
    } else if (view.activity() == Activity.MOVING) {
      return Words.of(mover) + " is thinking";
    }
    boolean againstComputer =
        session.mode() == Session.Mode.PLAY && session.seat(mover.opponent()) != Seat.HUMAN;
    return view.awaitsMove() && againstComputer ? "Your move" : Words.of(mover) + " to move";
  }

  private static <B extends Board, M extends Move> List<String> advice(
      NotatedRules<B, M> rules, View<B, M> view) {
    List<String> advice = new ArrayList<>();
    B board = view.game().board();
    view.hint()
        .ifPresent(
            hint -> {
              advice.add(Advice.hint(rules, board, hint));
              advice.addAll(Advice.on(rules, board).notes());
            });
    return advice;
  }
}
