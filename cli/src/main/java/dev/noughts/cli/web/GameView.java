package dev.noughts.cli.web;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.drawing.Drawing;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Hint;
import dev.noughts.cli.session.NextLevel;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Variant;
import dev.noughts.variants.opening.Swap2;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows of a game. {@code types.d.ts} declares it for the scripts.
 *
 * @param activity the page asks for news until it is {@code none}
 * @param prompt what a move is, for a person who would rather type it
 * @param advice the hint, and what the game says beside it
 * @param formats those in which the game can be downloaded
 * @param omitted what was wrong with the address, and has been left out
 */
record GameView(
    String address,
    String game,
    Variant.Summary summary,
    Map<String, String> options,
    String mode,
    String activity,
    Status status,
    boolean over,
    boolean awaitsMove,
    boolean canUndo,
    String prompt,
    String position,
    List<Side> sides,
    BoardView board,
    TreeView tree,
    List<String> advice,
    List<String> formats,
    List<String> omitted,
    @Nullable Offer nextLevel,
    @Nullable AnalysisView analysis,
    @Nullable ReviewView review,
    @Nullable LessonView lesson) {

  record Side(
      String player,
      String name,
      String seat,
      boolean toMove,
      boolean won,
      @Nullable Integer score,
      @Nullable Drawing piece) {}

  record Offer(String seat, String text) {}

  static <B extends Board, M extends Move> GameView of(
      String address,
      Session<B, M> session,
      View<B, M> view,
      Optional<LessonPlace> place,
      List<String> omitted) {
    NotatedRules<B, M> rules = session.rules();
    B board = session.board();
    SideNames names = SideNames.of(session.start(), board);
    Map<MoveNode<B, M>, Integer> indices = new HashMap<>();
    view.node().allNodes().forEach(node -> indices.put(node, indices.size()));
    ToIntFunction<MoveNode<B, M>> index = node -> requireNonNull(indices.get(node));
    return new GameView(
        address,
        session.name(),
        Gallery.summaryOf(session.start()),
        Gallery.valuesOf(session.start().settings()),
        Bookmarks.word(session.mode()),
        Bookmarks.word(view.activity()),
        Status.of(session, view, names),
        view.isOver(),
        view.awaitsMove(),
        session.canUndo(),
        rules.movePrompt(),
        rules.formatBoard(board),
        Stream.of(Player.values()).map(player -> side(session, names, player)).toList(),
        BoardView.of(session, view),
        TreeView.of(session, view.node(), index),
        view.hint().stream()
            .flatMap(hint -> advice(session, hint))
            .map(names::withColours)
            .toList(),
        Download.formats(session),
        omitted,
        NextLevel.after(session)
            .map(it -> new Offer(it.seat().toString(), "Go " + it.inWords()))
            .orElse(null),
        view.analysis()
            .filter(unused -> view.showsValues())
            .map(it -> AnalysisView.of(session, it, names))
            .orElse(null),
        session.mode() == Session.Mode.REVIEW ? ReviewView.of(rules, view, index, names) : null,
        place.map(it -> LessonView.of(it, session.coach(), view, names)).orElse(null));
  }

  private static <B extends Board, M extends Move> Side side(
      Session<B, M> session, SideNames names, Player player) {
    Optional<Outcome> outcome = session.game().outcome();
    OptionalInt score = Score.of(session.rules(), session.board(), player);
    return new Side(
        Bookmarks.word(player),
        names.of(player),
        session.seat(player).toString(),
        outcome.isEmpty() && session.board().toMove() == player,
        outcome.equals(Optional.of(Outcome.winFor(player))),
        score.isPresent() ? score.getAsInt() : null,
        Diagram.piece(session.rules(), Swap2.sideOf(player, session.board()))
            .filter(
                unused ->
                    session.board().toMove() == player || SideNames.areSidesDealt(session.board()))
            .orElse(null));
  }

  private static <B extends Board, M extends Move> Stream<String> advice(
      Session<B, M> session, Hint<M> hint) {
    return Stream.concat(
        Stream.of(Advice.hint(session.rules(), session.board(), hint, session.lessons())),
        Advice.beside(session.rules(), session.board(), hint, session.lessons()).notes().stream()
            // A summary that recommends the move would only repeat its reason.
            .filter(unused -> Advice.recommended(session.rules(), session.board()).isEmpty()));
  }
}
