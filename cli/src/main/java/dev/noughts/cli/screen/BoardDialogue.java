package dev.noughts.cli.screen;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.ForfeitException;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.BestLines;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Seat;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.text.Replies;
import dev.noughts.cli.text.Request;
import dev.noughts.cli.text.Review;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;

/** The full-screen dialogue: one game, from its first key to the choice of a rematch. */
public final class BoardDialogue<B extends Board, M extends Move> {
  private static final String KEYS =
      "Arrows+Enter or click: move  Tab: values  Type: undo redo hint save help quit";
  private static final String END_KEYS =
      "Enter: rematch with seats swapped  Type: review undo save quit";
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
  private boolean wantsValues;
  private boolean legendIsDue;
  private boolean valuesAreStale = true;
  private boolean leaving;
  private boolean rematch;

  private BoardDialogue(Session<B, M> session, Screen screen, boolean colour) {
    this.session = session;
    this.screen = screen;
    this.view = new BoardView<>(session, screen, colour);
    this.message =
        session.autosaveFile().map(file -> "Saving to " + file).orElse(session.description());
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
      while (new BoardDialogue<>(session, screen, colour).endsInRematch()) {
        session = session.rematch();
      }
    } catch (ForfeitException e) {
      forfeit = Optional.of(Replies.forfeit(session, e));
    } catch (CancellationException e) {
      // The user left while a player that ignores interrupts was thinking.
    }
    session.rules().render(session.board()).lines().forEach(io.out()::println);
    Words.ofRepetition(session.game()).ifPresent(io.out()::println);
    session.game().outcome().map(Words::of).ifPresent(io.out()::println);
    forfeit.ifPresent(io.out()::println);
    Replies.autosave(session).ifPresent(io::complain);
  }

  private boolean endsInRematch() {
    screen.measure();
    changed();
    while (!leaving) {
      if (!isOver() && !session.isHumansTurn()) {
        letComputerMove();
      } else if (wantsValues && valuesAreStale && !isOver()) {
        showValues();
      } else {
        view.show(saveFault.orElse(message), prompt() + typed, keys());
        Optional<Screen.Event> event;
        do {
          event = screen.poll(POLL_MILLIS);
        } while (event.isEmpty() && !screen.measure());
        event.filter(it -> it.key() != Screen.Key.OTHER).ifPresent(this::handle);
      }
    }
    return rematch;
  }

  private String keys() {
    String keys = isOver() ? END_KEYS : KEYS;
    return keys.length() < screen.width() ? keys : "Type help or quit";
  }

  private String prompt() {
    String mover = Words.of(session.board().toMove());
    return session
        .game()
        .outcome()
        .map(outcome -> Words.of(outcome) + " Rematch, or review? ")
        .orElse(mover + ", enter " + session.rules().movePrompt() + ": ");
  }

  private void handle(Screen.Event event) {
    saveFault = Optional.empty();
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
      view.pointer().selection.clear();
      message = "";
    }
  }

  private void click(Screen.Event event) {
    if (!isOver() && view.pointAt(event.x(), event.y())) {
      tryMove(view.pointer()::choose);
    }
  }

  private void toggleValues() {
    wantsValues = !wantsValues;
    valuesAreStale = true;
    legendIsDue = wantsValues;
    view.hideAdvice();
    message = "";
  }

  private void showValues() {
    Analysis<M> analysis = analyze("Valuing the moves");
    view.showValues(analysis);
    message = legendIsDue ? Words.legend(analysis) : message;
    legendIsDue = false;
    valuesAreStale = false;
  }

  /** Returns the session's analysis, and shows its guesses while the search runs. */
  private Analysis<M> analyze(String activity) {
    return think(
        activity,
        () ->
            session.analysis(
                progress ->
                    view.showLines(
                        BestLines.soFar(session.rules(), progress, BestLines.USUAL_COUNT))));
  }

  private void submit() {
    String line = typed.toString();
    typed.setLength(0);
    if (line.length() > MAX_TYPED) {
      message = "The line is longer than 1,000 characters";
      return;
    }
    Request request = Request.parse(Io.trim(line));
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
                  : Optional.of(session.rules().parseMove(session.board(), text)));
    } else if (Review.isAskedFor(text)) {
      review();
    } else if (text.matches("(?i)|y|yes|n|no")) {
      leaving = true;
      rematch = !text.matches("(?i)no?");
    } else {
      message = GAME_OVER;
    }
  }

  private void step(boolean done, String command) {
    message = done ? "" : "Nothing to " + command;
    changed();
  }

  private void hint() {
    if (isOver()) {
      message = GAME_OVER;
      return;
    }
    message = "";
    Analysis<M> analysis = analyze("Looking for a hint");
    analysis.solution().bestMove().ifPresent(view.pointer()::pointAt);
    if (wantsValues) {
      // The values on show may be from a search that was cut short.
      view.showValues(analysis);
    } else {
      view.showExplanation(analysis);
    }
    message = Replies.hint(session.rules(), session.board(), analysis);
  }

  private void review() {
    Page page = new Page();
    view.open(page);
    message = "";
    think(
            "Reviewing; a key stops it",
            () -> {
              new Review<>(session.rules(), session.solver()).run(session.game(), page::add);
              return page;
            })
        .rewind();
    view.open(page); // The key that stopped it may have closed it.
    message = "?? is proved to change the result; ? is a mistake that may have changed it";
  }

  /** Takes a move, or a choice that leads towards one. */
  private void tryMove(Supplier<Optional<M>> choice) {
    try {
      Optional<M> move = choice.get();
      if (move.isPresent()) {
        view.pointer().selection.endOf(move.get()).ifPresent(view.pointer()::pointAt);
        play(move.get());
      } else {
        message =
            view.pointer().selection.isUnderWay()
                ? "Now choose where it goes; Esc puts it back"
                : "";
      }
    } catch (IllegalArgumentException e) {
      message = String.valueOf(e.getMessage());
    }
  }

  private void letComputerMove() {
    Player mover = session.board().toMove();
    M move = think(Words.of(mover) + " is thinking", session::computersMove);
    play(move);
    if (session.seat(mover.opponent()) != Seat.HUMAN) {
      // Two computers would finish before anyone could watch.
      view.show(message, "", "Ctrl-C: quit");
      screen.poll((int) GRACE.toMillis()).ifPresent(this::quitIfAsked);
    }
  }

  private void play(M move) {
    String played =
        Words.of(session.board().toMove()) + " played " + session.rules().formatMove(move);
    session.play(move);
    message = played + Words.ofRepetition(session.game()).map(why -> ". " + why).orElse("");
    changed();
  }

  private void changed() {
    saveFault = Replies.autosave(session);
    valuesAreStale = true;
    view.refresh();
  }

  /** Runs a search on another thread, shows that it runs, and cuts it short at a key. */
  private <T> T think(String activity, Supplier<T> search) {
    FutureTask<T> task = new FutureTask<>(search::get);
    Thread thinker = new Thread(task, "noughts-thinker");
    thinker.setDaemon(true);
    thinker.start();
    for (int frame = 0; !task.isDone(); frame++) {
      view.show(
          message, activity + " " + "|/-\\".charAt(frame % 4), "Any key: answer now  Ctrl-C: quit");
      if (frame == 0) {
        Uninterruptibles.joinUninterruptibly(thinker, GRACE);
      } else {
        screen
            .poll(POLL_MILLIS)
            .filter(event -> event.key() != Screen.Key.OTHER)
            .ifPresent(
                event -> {
                  quitIfAsked(event);
                  if (event.key() == Screen.Key.TEXT && event.character() != ' ') {
                    handle(event); // It may be the start of the next move.
                  }
                  thinker.interrupt();
                  Uninterruptibles.joinUninterruptibly(thinker, GRACE);
                  if (leaving) {
                    task.cancel(false);
                  }
                });
      }
    }
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(task));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  private void quitIfAsked(Screen.Event event) {
    leaving |= event.key() == Screen.Key.QUIT;
  }

  private boolean isOver() {
    return session.game().outcome().isPresent();
  }
}
