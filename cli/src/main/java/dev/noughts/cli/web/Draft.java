package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.drawing.Drawing;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Session;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.LineReader;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A position that is being set up, by typing or by clicks. On the way it need not be legal.
 *
 * @param clickable whether a click on a square can change it
 * @param status whose move it is, or why the game refuses the position
 * @param address where to analyse the position, if the game accepts it
 */
record Draft(
    String position, BoardView board, boolean clickable, String status, @Nullable String address) {
  /** Reads the request's position, after putting its mark on its square if it has those. */
  static <B extends Board, M extends Move> Draft of(Session<B, M> session, Request request) {
    GameRecord<B, M> record =
        session.start().withGame(Game.start(session.rules(), session.board()));
    String text = LineReader.trim(request.text("position"));
    Optional<SquareMap<B, M>> squares = SquareMap.of(record.rules());
    if (request.has("square")) {
      checkArgument(squares.isPresent(), "A position of this game can only be typed");
      text = squares.get().toggle(text, request);
    }
    try {
      return accepted(record, text);
    } catch (IllegalArgumentException refusal) {
      String typed = text;
      Optional<Picture<M>> sketch = squares.flatMap(it -> it.picture(typed));
      return inAnotherSize(record, text)
          .filter(unused -> sketch.isEmpty())
          .orElseGet(
              () ->
                  new Draft(
                      typed,
                      boardOf(record.rules(), record.game().board(), sketch),
                      sketch.isPresent(),
                      Io.abridge(String.valueOf(refusal.getMessage())),
                      null));
    }
  }

  private static <B extends Board, M extends Move> Draft accepted(
      GameRecord<B, M> record, String text) {
    NotatedRules<B, M> rules = record.rules();
    GameRecord<B, M> pasted = record.withMoves(text);
    B board = pasted.game().board();
    return new Draft(
        rules.formatBoard(board),
        boardOf(rules, board, Optional.empty()),
        SquareMap.of(rules).isPresent(),
        rules.outcome(board).map(Words::of).orElse(Words.of(board.toMove()) + " to move"),
        Bookmarks.of(pasted, Session.Mode.ANALYSE));
  }

  /** A pasted position may be of another size, which then replaces the game's options. */
  private static Optional<Draft> inAnotherSize(GameRecord<?, ?> record, String text) {
    try {
      Settings plain = Settings.of(record.settings().variant());
      for (var option : record.settings().variant().options()) {
        if (option.isFlag() && record.settings().get(option).isPresent()) {
          plain = plain.with(option.name(), record.settings().get(option).get().toString());
        }
      }
      Settings fitted = plain.variant().settingsToFit(text, plain);
      Draft draft = accepted(GameRecord.start(fitted), text);
      String status = draft.status + ", with " + String.join(" ", Words.options(fitted));
      return Optional.of(new Draft(draft.position, draft.board, false, status, draft.address))
          .filter(unused -> !fitted.equals(record.settings()));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static <B extends Board, M extends Move> BoardView boardOf(
      NotatedRules<B, M> rules, B board, Optional<Picture<M>> sketch) {
    Drawing drawing =
        sketch.or(() -> Picture.of(rules, board)).map(it -> new Diagram(it).finish()).orElse(null);
    return new BoardView(
        drawing, drawing == null ? rules.render(board) : "", List.of(), List.of(), List.of());
  }
}
