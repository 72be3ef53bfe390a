package dev.noughts.cli.screen;

import com.google.common.collect.Iterables;
import dev.noughts.ai.Analysis;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Axis;
import dev.noughts.cli.report.BestLines;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.cli.text.Request;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** What the full-screen dialogue shows: a title, the boards, a message, a prompt and the keys. */
final class BoardView<B extends Board, M extends Move> {
  private static final List<String> HELP =
      List.of(
          "Move with the arrow keys and Enter, with a click, or by typing the move.",
          "Tab lays each move's value over the board: W wins, D draws, L loses, in so",
          "many moves. Where none is proved, ?1, ?2 and ?3 are guesses. Each is listed",
          "with its expected result (100% is a win), its depth and its line.",
          "[ ] is the cursor, (X) the last move, =X= a completed line.");

  /** The lines under the boards: the message, the prompt and the keys. */
  private static final int FOOT_LINES = 3;

  private final Session<B, M> session;
  private final Screen screen;
  private final boolean colour;
  private Pointer<M> pointer;
  private Optional<Spot> lastMove = Optional.empty();
  private Picture<M> picture;
  private GridLayout layout;
  private int top;
  private int barLine;
  private boolean barShown;
  private boolean choosing;

  private Optional<Analysis<M>> analysis = Optional.empty();
  private Advice advice = Advice.NONE;

  private BestLines bestLines = BestLines.NONE;

  private Optional<Page> page = Optional.empty();

  BoardView(Session<B, M> session, Screen screen, boolean colour) {
    this.session = session;
    this.screen = screen;
    this.colour = colour;
    picture = pictureOf(session.game());
    pointer = pointerIn(session.game(), Spot.mostCentralMove(picture.grid()));
    layout = GridLayout.fit(picture, 1, 0, 0);
  }

  /** Updates the view after the game has changed. */
  void refresh() {
    Game<B, M> game = session.game();
    picture = pictureOf(game);
    List<M> moves = game.moves();
    Spot old = pointer.cursor();
    lastMove =
        moves.isEmpty()
            ? Optional.empty()
            : pointerIn(game.undo(), old).selection.endOf(moves.get(moves.size() - 1));
    // The cursor follows a move on another page, which would otherwise go unnoticed.
    Spot cursor =
        lastMove
            .filter(
                spot ->
                    layout.firstPanel(spot) != layout.firstPanel(old) && layout.visibleRows() > 0)
            .orElse(old);
    boolean sentAway =
        picture.isFramed()
            && !picture.hasMoveIn(cursor.panel())
            && !picture.panelsInPlay().isEmpty();
    pointer = pointerIn(game, sentAway ? Spot.mostCentralMove(picture.grid()) : cursor);
  }

  private Pointer<M> pointerIn(Game<B, M> game, Spot cursor) {
    Picture<M> shown = pictureOf(game);
    return new Pointer<>(
        shown, new MoveSquares<>(session.rules(), game.board(), shown.grid()), cursor);
  }

  Pointer<M> pointer() {
    return pointer;
  }

  /** Takes the values, the guesses and what the game says of the position from a view. */
  void advise(View<B, M> view) {
    NotatedRules<B, M> rules = session.rules();
    B board = view.game().board();
    choosing = view.awaitsMove();
    analysis = view.analysis().filter(unused -> view.showsValues());
    advice =
        analysis
            .map(it -> Advice.on(rules, board, it, Advice.EVERY_LESSON))
            .or(() -> view.hint().map(it -> Advice.beside(rules, board, it, session.lessons())))
            .orElse(Advice.NONE);
    bestLines =
        view.progress()
            .map(it -> BestLines.soFar(rules, it, BestLines.USUAL_COUNT))
            .or(() -> view.analysis().map(it -> BestLines.unlessProved(rules, it)))
            .orElse(BestLines.NONE);
  }

  void openHelp() {
    open(
        Page.of(
            Stream.of(
                    List.of(session.summary().rules()),
                    List.of(""),
                    HELP,
                    List.of(""),
                    Request.HELP)
                .flatMap(List::stream)));
  }

  void open(Page text) {
    page = Optional.of(text);
  }

  /** Returns whether a page is open and long enough to scroll. */
  boolean scrollPage(int down) {
    return page.map(it -> it.scroll(down)).orElse(false);
  }

  /** Returns whether a page was open. */
  boolean closePage() {
    boolean wasOpen = page.isPresent();
    page = Optional.empty();
    return wasOpen;
  }

  void moveCursor(int down, int right) {
    pointer.move(down, right, layout.perRow());
  }

  /** Points at the square or move at a place on the screen, and returns false if there is none. */
  boolean pointAt(int x, int y) {
    if (y == barLine && barShown) {
      return pointer.bar.pointAtColumn(x);
    }
    Optional<Spot> spot = layout.spotAt(x, y - top, pointer.cursor());
    spot.ifPresent(pointer::pointAt);
    return spot.isPresent();
  }

  void show(String message, String prompt, String keys) {
    screen.measure();
    int width = screen.width() - 1;
    int height = screen.height() - FOOT_LINES;
    // The title, the notes and a lone caption are dropped if the board needs their lines, as 20
    // rows
    // do in 24.
    int least = GridLayout.leastHeight(fitting(picture, height));
    List<String> said = Words.wrap(message, width);
    int spare = page.isPresent() ? 0 : Math.max(0, height - least);
    // The best lines take only the room that the board leaves, so that it keeps its boxes.
    int usual = GridLayout.fit(picture, 1, width, height - 1).height();
    List<String> notes = notes(said, spare, Math.min(spare, height - usual), width);
    height -= notes.size() - 1;
    boolean titled = height > 1 && height != least && height != usual;
    int room = titled ? height - 1 : height;

    List<AttributedString> body = body(width, room);
    List<AttributedString> gap =
        body.size() + 2 <= room ? List.of(AttributedString.EMPTY) : List.of();
    top = (titled ? 1 : 0) + gap.size();
    List<AttributedString> lines = new ArrayList<>();
    if (titled) {
      lines.add(styled(title(), AttributedStyle.BOLD));
    }
    Iterables.addAll(lines, Iterables.concat(gap, Iterables.limit(body, Math.max(room, 1)), gap));
    barLine = lines.size();
    notes.forEach(note -> lines.add(new AttributedString(note)));
    lines.add(styled(prompt, AttributedStyle.BOLD));
    lines.add(styled(page.map(this::pageKeys).orElse(keys), AttributedStyle.DEFAULT.faint()));
    screen.show(lines, lines.size() - 2);
  }

  private Picture<M> fitting(Picture<M> whole, int room) {
    return whole.panelCount() == 1 && GridLayout.leastHeight(whole) > room
        ? whole.withoutCaptions()
        : whole;
  }

  private String pageKeys(Page text) {
    return text.scrolls() ? "Up, Down: scroll  Any other key: back" : "Any key: back to the game";
  }

  /**
   * Returns the named moves, the best lines, the advice and the message, in at most one line and
   * the spare ones.
   *
   * @param free how many of the spare lines can be used without drawing the board smaller
   */
  private List<String> notes(List<String> message, int spare, int free, int width) {
    List<String> lines = new ArrayList<>();
    barShown =
        !pointer.bar.isEmpty()
            && choosing
            && page.isEmpty()
            && (spare > 0 || pointer.bar.pointedAt().isPresent());
    if (barShown) {
      lines.add(pointer.bar.draw(this::buttonText, width));
    }
    List<String> said = message.subList(0, Math.min(spare + 1 - lines.size(), message.size()));
    int room = spare + 1 - lines.size() - said.size();
    List<String> advised = advice.lines(width);
    int forLines = Math.max(1, room - (spare - free) - advised.size());
    Stream.concat(bestLines.text(width, forLines).stream(), advised.stream())
        .limit(room)
        .forEach(lines::add);
    lines.addAll(said);
    return lines;
  }

  private String buttonText(M move) {
    return session.rules().formatMove(move) + label(List.of(move)).map(it -> " " + it).orElse("");
  }

  private Optional<String> label(List<M> moves) {
    return analysis.flatMap(it -> Words.label(it, moves));
  }

  private List<AttributedString> body(int width, int room) {
    Map<Spot, String> values = new HashMap<>();
    Spot.all(picture.grid())
        .filter(unused -> analysis.isPresent())
        .forEach(
            spot ->
                label(pointer.selection.movesThrough(spot)).ifPresent(it -> values.put(spot, it)));
    // A guess fits a narrow square with its markers, so showing one does not change the layout.
    int textWidth = values.values().stream().anyMatch(it -> it.matches("[WL].+")) ? 3 : 1;
    Picture<M> explained = picture.with(advice);
    Picture<M> shown =
        GridLayout.leastHeight(explained) <= room ? explained : fitting(picture, room);
    layout = GridLayout.fit(shown, textWidth, width, room);
    if (page.isPresent()) {
      return page.get().visible(room).stream().map(AttributedString::new).toList();
    } else if (layout.visibleRows() == 0) {
      String size = (layout.panelWidth() + 1) + "x" + (layout.panelHeight() + FOOT_LINES);
      return List.of(
          new AttributedString("Window too small:"), new AttributedString("it needs " + size));
    }
    boolean showCursor = choosing && pointer.bar.pointedAt().isEmpty();
    return new GridPainter<>(
            shown,
            layout,
            pointer.cursor(),
            showCursor,
            pointer.selection,
            lastMove,
            values,
            colour)
        .paint();
  }

  private String title() {
    String title =
        "%s   Player 1: %s   Player 2: %s"
            .formatted(session.name(), session.seat(Player.FIRST), session.seat(Player.SECOND));
    int first = layout.firstPanel(pointer.cursor());
    int end = layout.endPanel(pointer.cursor());
    if (end == first || end - first == picture.panelCount()) {
      return title;
    }
    Axis panels = picture.panels();
    return "%ss %s-%s of %s   %s"
        .formatted(
            panels.noun(),
            panels.shortLabel(first),
            panels.shortLabel(end - 1),
            picture.panelCount(),
            title);
  }

  private AttributedString styled(String text, AttributedStyle style) {
    return new AttributedString(text, colour ? style : AttributedStyle.DEFAULT);
  }

  private Picture<M> pictureOf(Game<B, M> game) {
    return Picture.of(session.rules(), game.board()).orElseThrow();
  }
}
