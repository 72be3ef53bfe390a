package dev.noughts.cli.screen;

import dev.noughts.ai.ForfeitException;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Hint;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Activity;
import dev.noughts.cli.session.NextLevel;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.cli.text.Replies;
import dev.noughts.cli.text.Request;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;

/** The full-screen dialogue: one game, from its first key to the choice of a rematch. */
public final class BoardDialogue<B extends Board, M extends Move> {
  private static final String KEYS =
      "Arrows+Enter or click: move  Tab: values  Type: undo redo hint save help quit";
  private static final String END_KEYS =
      "Enter: rematch with seats swapped  Type: %sreview undo save quit";
  private static final String GAME_OVER = "The game is over";
  private static final int POLL_MILLIS = 100;
  private static final int MAX_TYPED = 1000;

  /** Keys typed this soon are meant for the next turn, not to hurry the computer. */
  private static final Duration GRACE = Duration.ofMillis(300);

  private final Session<B, M> session;
  private final Screen screen;
  private final BoardView<B, M> view;
  private final StringBuilder typed = new StringBuilder();
  private String message;
  private Optional<String> saveFault = Optional.empty();
  private View<B, M> shown;
  private Page review = new Page();
  private boolean legendIsDue;
  private boolean hintIsDue;
  private long graceEnds;
  private int frame;
  private boolean leaving;
  private Optional<Session<B, M>> rematch = Optional.empty();

  private BoardDialogue(Session<B, M> session, Screen screen, boolean colour) {
    this.session = session;
    this.screen = screen;
    this.view = new BoardView<>(session, screen, colour);
    this.shown = session.view();
    this.message =
        session.autosaveFile().map(file -> "Saving to " + file).orElse(session.summary().rules());
  }

  /** Plays on the user's terminal, or returns false if that cannot show a full screen. */
  public static boolean playOnTerminal(Session<?, ?> session, Io io) {
    try {
      Optional<Terminal> opened = SystemTerminal.open(io.environment());
      if (opened.isPresent()) {
        try (Terminal terminal = opened.get()) {
          play(session, terminal, io);
        }
      }
      return opened.isPresent();
    } catch (IOException e) {
      throw Failure.of("Cannot use the terminal: " + e.getMessage() + "; try --ui line");
    }
  }

  /**
   * Plays games until the user leaves, and then prints the last position where it stays in view.
   */
  static <B extends Board, M extends Move> void play(
      Session<B, M> first, Terminal terminal, Io io) {
    boolean colour = io.environment().getOrDefault("NO_COLOR", "").isEmpty();
    Session<B, M> session = first;
    Optional<String> forfeit = Optional.empty();
    try (Screen screen = new Screen(terminal)) {
      for (var next = Optional.of(first); next.isPresent(); ) {
        session = next.get();
        next = new BoardDialogue<>(session, screen, colour).playGame();
      }
    } catch (ForfeitException e) {
      forfeit = Optional.of(Replies.forfeit(session, e));
    } finally {
      session.pause();
    }
    session.rules().render(session.board()).lines().forEach(io.out()::println);
    Words.ofRepetition(session.game()).ifPresent(io.out()::println);
    session.game().outcome().map(Words::of).ifPresent(io.out()::println);
    forfeit.ifPresent(io.out()::println);
    Session<B, M> last = session;
    last.autosave().ifPresent(fault -> io.complain(Replies.cannotAutosave(last, fault)));
  }

  /** Returns the next game, if the user wants one. */
  private Optional<Session<B, M>> playGame() {
    screen.measure();
    showNewPosition();
    view.advise(shown);
    startGrace();
    while (!leaving) {
      switch (shown.activity()) {
        case MOVING -> waitFor(Words.of(session.board().toMove()) + " is thinking");
        case HINTING -> waitFor("Looking for a hint");
        case REVIEWING -> waitFor("Reviewing; a key stops it");
        default -> takeKey();
      }
      if (!leaving) {
        update(session.view());
      }
    }
    return rematch;
  }

  /** Shows the prompt until a key comes. Values that are filling in do not hold up the keys. */
  private void takeKey() {
    boolean valuing = shown.activity() == Activity.VALUING;
    view.show(
        saveFault.orElse(message),
        prompt() + typed,
        valuing ? spinning("Valuing the moves") : keys());
    Optional<Screen.Event> event;
    do {
      event = screen.poll(POLL_MILLIS);
    } while (event.isEmpty() && !screen.measure() && !valuing);
    event.filter(it -> it.key() != Screen.Key.OTHER).ifPresent(this::handle);
  }

  /** Shows that a search runs, and cuts it short at a key. */
  private void waitFor(String activity) {
    view.show(message, spinning(activity), "Any key: answer now  Ctrl-C: quit");
    if (System.nanoTime() - graceEnds < 0) {
      session.awaitNews(Duration.ofMillis(POLL_MILLIS));
    } else {
      screen
          .poll(POLL_MILLIS)
          .filter(it -> it.key() != Screen.Key.OTHER)
          .ifPresent(this::interrupt);
    }
  }

  private void interrupt(Screen.Event event) {
    quitIfAsked(event);
    if (event.key() == Screen.Key.TEXT && event.character() != ' ') {
      type((char) event.character()); // It may be the start of the next move.
    }
    if (shown.activity() == Activity.REVIEWING) {
      review.add("The review was stopped.");
      endReview();
    }
    session.hurry();
    startGrace();
  }

  private String spinning(String activity) {
    return activity + " " + "|/-\\".charAt(frame++ & 3);
  }

  private void startGrace() {
    graceEnds = System.nanoTime() + GRACE.toNanos();
  }

  /** Shows what has changed since the last view. */
  private void update(View<B, M> next) {
    View<B, M> last = shown;
    shown = next;
    if (next.node() != last.node() || next.activity() != last.activity()) {
      startGrace();
    }
    if (!next.analysis().equals(last.analysis())
        || !next.progress().equals(last.progress())
        || next.showsValues() != last.showsValues()
        || next.awaitsMove() != last.awaitsMove()) {
      view.advise(next);
    }
    if (next.node() != last.node()) {
      showNewPosition();
      if (last.activity() == Activity.MOVING) {
        showComputersMove(last);
      }
    }
    if (legendIsDue && next.analysis().isPresent()) {
      message = Words.legend(next.analysis().get());
      legendIsDue = next.activity() == Activity.VALUING;
    }
    next.hint().filter(unused -> hintIsDue).ifPresent(this::showHint);
    if (session.mode() == Session.Mode.REVIEW) {
      next.remarks().stream()
          .skip(last.remarks().size())
          .forEach(it -> it.lines().forEach(review::add));
      if (next.activity() == Activity.NONE) {
        endReview();
      }
    }
  }

  private void showNewPosition() {
    saveFault = shown.saveFault().map(fault -> Replies.cannotAutosave(session, fault));
    legendIsDue = false;
    view.refresh();
  }

  private void showComputersMove(View<B, M> before) {
    Player mover = before.game().board().toMove();
    M move = shown.node().move().orElseThrow();
    // The moves of one turn follow each other too fast to be read one by one.
    boolean again =
        before.node().parent().filter(it -> it.game().board().toMove() == mover).isPresent()
            && message.startsWith(Words.of(mover) + " played");
    message = again ? message + ", then " + session.rules().formatMove(move) : played(mover, move);
    if (!session.seatsAPerson()) {
      // Two computers would finish before anyone could watch.
      view.show(message, "", "Ctrl-C: quit");
      screen.poll((int) GRACE.toMillis()).ifPresent(this::quitIfAsked);
    }
  }

  /** A hint follows the values for as long as they fill in, unless a key is pressed. */
  private void showHint(Hint<M> hint) {
    view.pointer().pointAt(hint.move());
    message = Advice.hint(session.rules(), session.board(), hint, session.lessons());
  }

  private String keys() {
    String keys =
        isOver()
            ? END_KEYS.formatted(
                NextLevel.after(session).map(it -> it.direction() + " ").orElse(""))
            : KEYS;
    return keys.length() < screen.width() ? keys : "Type help or quit";
  }

  private String prompt() {
    String mover = Words.of(session.board().toMove()) + Words.noteOnSide(session.board());
    return session
        .game()
        .outcome()
        .map(
            outcome ->
                Words.of(outcome)
                    + " Rematch, "
                    + NextLevel.after(session).map(it -> it.inWords() + ", ").orElse("")
                    + "or review? ")
        .orElse(mover + ", enter " + session.rules().movePrompt() + ": ");
  }

  private void handle(Screen.Event event) {
    saveFault = Optional.empty();
    hintIsDue = false;
    int down = event.key() == Screen.Key.DOWN ? 1 : event.key() == Screen.Key.UP ? -1 : 0;
    if (down != 0 && view.scrollPage(down)) {
      return;
    }
    // The key that closes a page must not play on a board that was out of sight.
    if (view.closePage() && event.key() != Screen.Key.TEXT && event.key() != Screen.Key.QUIT) {
      return;
    }
    switch (event.key()) {
      case UP -> view.moveCursor(-1, 0);
      case DOWN -> view.moveCursor(1, 0);
      case LEFT -> view.moveCursor(0, -1);
      case RIGHT -> view.moveCursor(0, 1);
      case TEXT -> type((char) event.character());
      case BACKSPACE -> typed.setLength(Math.max(0, typed.length() - 1));
      case ESCAPE -> cancel();
      case ENTER -> submit();
      case TAB -> toggleValues();
      case CLICK -> click(event);
      case QUIT -> leaving = true;
      case OTHER -> {}
    }
  }

  private void type(char character) {
    // One character over the limit is kept, so that a line that was cut is never taken for whole.
    if (typed.length() <= MAX_TYPED) {
      typed.append(character);
    }
  }

  private void cancel() {
    typed.setLength(0);
    if (view.pointer().selection.isUnderWay()) {
      view.pointer().cancel();
      message = "";
    }
  }

  private void click(Screen.Event event) {
    if (!isOver() && view.pointAt(event.x(), event.y())) {
      tryMove(view.pointer()::choose);
    }
  }

  private void toggleValues() {
    legendIsDue = !shown.showsValues();
    session.showValues(legendIsDue);
    message = "";
  }

  private void submit() {
    String line = typed.toString();
    typed.setLength(0);
    if (line.length() > MAX_TYPED) {
      message = "The line is longer than 1,000 characters";
      return;
    }
    Request request = Request.parse(LineReader.trim(line));
    switch (request.kind()) {
      case UNDO -> step(session.undo(), "undo");
      case REDO -> step(session.redo(), "redo");
      case HINT -> hint();
      case SAVE -> message = Replies.save(session, request.text());
      case HELP -> view.openHelp();
      case QUIT -> leaving = true;
      case MOVE -> answer(request.text());
    }
  }

  private void answer(String text) {
    if (!isOver()) {
      tryMove(
          () ->
              text.isEmpty()
                  ? view.pointer().choose()
                  : MoveSquares.pick(
                          view.pointer().selection.choices(), session.rules()::formatMove, text)
                      .or(() -> Optional.of(session.rules().parseMove(session.board(), text))));
    } else if (Replies.asksForReview(text)) {
      review();
    } else {
      answerRematch(text);
    }
  }

  private void answerRematch(String answer) {
    if (answer.matches("(?i)|y|yes")) {
      rematch = Optional.of(session.rematch());
    } else {
      rematch =
          NextLevel.after(session)
              .filter(it -> it.direction().equalsIgnoreCase(answer))
              .map(it -> it.rematch(session));
    }
    leaving = rematch.isPresent() || answer.matches("(?i)no?");
    message = leaving ? message : GAME_OVER;
  }

  private void step(boolean done, String command) {
    message = done ? "" : "Nothing to " + command;
  }

  private void hint() {
    message = isOver() ? GAME_OVER : "";
    hintIsDue = true;
    legendIsDue = false;
    session.hint();
  }

  private void review() {
    review = new Page();
    view.open(review);
    message = "";
    session.setMode(Session.Mode.REVIEW);
  }

  private void endReview() {
    session.setMode(Session.Mode.PLAY);
    review.rewind();
    message = "?? is proved to change the result; ? may have changed it; ?! is a guess";
  }

  /** Takes a move, or a choice that leads towards one. */
  private void tryMove(Supplier<Optional<M>> choice) {
    try {
      Optional<M> move = choice.get();
      if (move.isPresent()) {
        view.pointer().selection.endOf(move.get()).ifPresent(view.pointer()::pointAt);
        Player mover = session.board().toMove();
        session.play(move.get());
        message = played(mover, move.get());
      } else {
        Selection<M> selection = view.pointer().selection;
        message =
            !selection.choices().isEmpty()
                ? "Pick a move"
                    + (selection.mayGoOn() ? ", or where the piece goes" : "")
                    + "; Esc goes back"
                : selection.isUnderWay() ? "Now choose where it goes; Esc puts it back" : "";
      }
    } catch (IllegalArgumentException e) {
      message = String.valueOf(e.getMessage());
    }
  }

  private String played(Player mover, M move) {
    return Words.of(mover)
        + " played "
        + session.rules().formatMove(move)
        + Words.ofRepetition(session.game()).map(why -> ". " + why).orElse("");
  }

  private void quitIfAsked(Screen.Event event) {
    leaving |= event.key() == Screen.Key.QUIT;
  }

  private boolean isOver() {
    return session.game().outcome().isPresent();
  }
}
