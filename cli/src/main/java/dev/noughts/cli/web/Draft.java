package dev.noughts.cli.web;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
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
import dev.noughts.core.Variant;
import dev.noughts.core.internal.LineReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A position that is being set up, by typing or by clicks. On the way it need not be legal.
 *
 * @param tools absent if the position can only be typed
 * @param status whose move it is, or why the game refuses the position
 * @param rules the game's rules in words, for the size that the text has
 * @param address where to analyse the position, if the game accepts it
 */
record Draft(
    String position,
    BoardView board,
    @Nullable Tools tools,
    String status,
    String rules,
    @Nullable String address) {
  private static final Set<String> SIDES = Set.of("size", "rows", "cols");

  /**
   * What the editor offers.
   *
   * @param question what the {@code turns} answer
   * @param turn the index of the present one, or -1
   */
  record Tools(List<Brush> brushes, String question, List<String> turns, int turn) {}

  record Brush(String name, @Nullable Drawing piece) {}

  /** Reads the request's position, after the edit that it asks for. */
  static Draft of(Session<?, ?> session, Request request) {
    String text = LineReader.trim(request.text("position"));
    GameRecord<?, ?> present = atPresentPosition(session);
    try {
      return of(inSizeOf(text, present).orElse(present), text, request);
    } catch (IllegalArgumentException badSize) {
      return refused(present, text, badSize, Optional.empty());
    }
  }

  private static <B extends Board, M extends Move> GameRecord<B, M> atPresentPosition(
      Session<B, M> session) {
    return session.start().withGame(Game.start(session.rules(), session.board()));
  }

  /**
   * Returns the game in the size that a pasted position shows, if that is another. All other
   * options stay.
   */
  private static Optional<GameRecord<?, ?>> inSizeOf(String text, GameRecord<?, ?> present) {
    Variant variant = present.settings().variant();
    Settings blank = Settings.of(variant);
    Map<String, String> shown = Gallery.valuesOf(variant.settingsToFit(text, blank));
    Map<String, String> own =
        Gallery.valuesOf(variant.settingsToFit(startOf(present.rules()), blank));
    if (shown.isEmpty() || shown.equals(own)) {
      return Optional.empty();
    }
    Settings settings = present.settings();
    for (String name : Iterables.concat(SIDES, own.keySet(), shown.keySet())) {
      settings =
          shown.containsKey(name) ? settings.with(name, shown.get(name)) : settings.without(name);
    }
    return Optional.of(GameRecord.start(settings));
  }

  private static <B extends Board> String startOf(NotatedRules<B, ?> rules) {
    return rules.formatBoard(rules.initialBoard());
  }

  private static <B extends Board, M extends Move> Draft of(
      GameRecord<B, M> game, String typed, Request request) {
    Optional<Editor<B, M>> editor = Editor.of(game.rules());
    String text = editor.map(it -> it.edit(typed, request)).orElse(typed);
    try {
      return accepted(game, game.withMoves(text), editor);
    } catch (IllegalArgumentException refusal) {
      return refused(game, text, refusal, editor.filter(it -> it.squares().fits(text)));
    }
  }

  private static <B extends Board, M extends Move> Draft accepted(
      GameRecord<B, M> game, GameRecord<B, M> pasted, Optional<Editor<B, M>> editor) {
    NotatedRules<B, M> rules = game.rules();
    B board = pasted.game().board();
    String text = rules.formatBoard(board);
    SideNames names = SideNames.of(game, board);
    return new Draft(
        text,
        boardOf(rules, board),
        editor.map(it -> toolsOf(it, text, names)).orElse(null),
        names.withPlayers(
            rules.outcome(board).map(Words::of).orElse(Words.of(board.toMove()) + " to move")),
        Gallery.summaryOf(game).rules(),
        Bookmarks.of(pasted, Session.Mode.ANALYSE));
  }

  private static <B extends Board, M extends Move> Draft refused(
      GameRecord<B, M> game,
      String text,
      IllegalArgumentException cause,
      Optional<Editor<B, M>> editor) {
    B board = game.game().board();
    return new Draft(
        text,
        editor
            .map(it -> BoardView.of(new Diagram(it.squares().sketch(text, it.looks())).finish()))
            .orElseGet(() -> boardOf(game.rules(), board)),
        editor.map(it -> toolsOf(it, text, SideNames.of(game, board))).orElse(null),
        Io.abridge(String.valueOf(cause.getMessage())),
        Gallery.summaryOf(game).rules(),
        null);
  }

  private static Tools toolsOf(Editor<?, ?> editor, String text, SideNames names) {
    List<String> turns = List.copyOf(editor.turns().keySet());
    return new Tools(
        editor.looks().entrySet().stream()
            .map(
                it ->
                    new Brush(
                        names.withColours(it.getKey().toString()),
                        it.getValue().piece().isPresent()
                            ? null
                            : Diagram.piece(editor.rules().gridStyle(), it.getKey() == 'X')))
            .toList(),
        editor.choosesBoard() ? "Next board" : "To move",
        Lists.transform(turns, turn -> editor.meaningOf(turn, names)),
        turns.indexOf(editor.turnIn(text)));
  }

  private static <B extends Board, M extends Move> BoardView boardOf(
      NotatedRules<B, M> rules, B board) {
    return Picture.of(rules, board)
        .map(it -> BoardView.of(new Diagram(it).finish()))
        .orElseGet(() -> new BoardView(null, rules.render(board), List.of(), List.of(), List.of()));
  }
}
