package dev.noughts.cli.session;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.ForfeitException;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress, independent of the dialogue: its seats, undo and redo, solver and files.
 */
public final class Session<B extends Board, M extends Move> {
  private final Computer computer;
  private final Saver saver;
  private final Map<Player, Seat> seats = new EnumMap<>(Player.class);
  private final Map<Player, Strategy<B, M>> strategies = new EnumMap<>(Player.class);
  private final Deque<Game<B, M>> undone = new ArrayDeque<>();
  private GameRecord<B, M> record;
  private @Nullable Solver<B, M> solver;
  private @Nullable Consumer<Progress> listener;
  private @Nullable Analysed<B, M> analysed;

  private record Analysed<B extends Board, M extends Move>(Game<B, M> game, Analysis<M> analysis) {}

  /** Starts with the built-in seats that the record names; any other must be given a seat. */
  public Session(GameRecord<B, M> record, Computer computer, Saver saver) {
    this.record = record;
    this.computer = computer;
    this.saver = saver;
    for (Player player : Player.values()) {
      Seat.named(record.seat(player)).ifPresent(seat -> seat(player, seat));
    }
  }

  /** Returns a new game from the same start, with the seats swapped. */
  public Session<B, M> rematch() {
    GameRecord<B, M> fresh = record.withGame(Game.start(rules(), game().startingBoard()));
    for (Player player : Player.values()) {
      fresh = fresh.withName(player.opponent(), record.name(player).orElse(""));
    }
    Session<B, M> next = new Session<>(fresh, computer.next(), saver.next());
    seats.forEach((player, seat) -> next.seat(player.opponent(), seat));
    return next;
  }

  public NotatedRules<B, M> rules() {
    return record.rules();
  }

  public Game<B, M> game() {
    return record.game();
  }

  public B board() {
    return game().board();
  }

  public String name() {
    return record.settings().variant().name();
  }

  public String description() {
    return record.settings().variant().description();
  }

  public Seat seat(Player player) {
    return requireNonNull(seats.get(player));
  }

  /** Gives a side to {@code seat}, which may refuse the game. */
  public void seat(Player player, Seat seat) {
    if (seat != Seat.HUMAN) {
      strategies.put(player, computer.strategy(rules(), this::solver, seat, player));
    }
    seats.put(player, seat);
    record = record.withSeat(player, seat.toString());
  }

  public boolean seatsAPerson() {
    return seats.containsValue(Seat.HUMAN);
  }

  public boolean isHumansTurn() {
    return seat(board().toMove()) == Seat.HUMAN;
  }

  /**
   * Chooses a move for the computer, whose turn it is. An interrupt makes a built-in player move at
   * once.
   *
   * @throws ForfeitException if an outside engine or a plug-in's player forfeits the game
   */
  public M computersMove() {
    return requireNonNull(strategies.get(board().toMove())).chooseInGame(game());
  }

  /** Makes a move, or throws {@link IllegalArgumentException} with the reason why not. */
  public void play(M move) {
    record = record.withGame(game().play(move));
    undone.clear();
  }

  /** Goes back to a person's last turn, and returns false if there was none. */
  public boolean undo() {
    Game<B, M> earlier = game();
    for (int moves = earlier.moves().size(); moves > 0; moves--) {
      earlier = earlier.undo();
      if (seat(earlier.board().toMove()) == Seat.HUMAN) {
        undone.push(game());
        record = record.withGame(earlier);
        return true;
      }
    }
    return false;
  }

  /** Takes back the last undo, and returns false if there was none. */
  public boolean redo() {
    if (undone.isEmpty()) {
      return false;
    }
    record = record.withGame(undone.pop());
    return true;
  }

  /**
   * Returns the analysis of the game as it stands. Hints and move values both come from it, and it
   * is kept until the game changes, because a second search could favour another move. One that an
   * interrupt has cut short is not kept, so that asking again gives the search its full time.
   */
  public Analysis<M> analysis(Consumer<Progress> onProgress) {
    Game<B, M> game = game();
    if (analysed != null && analysed.game.equals(game)) {
      return analysed.analysis;
    }
    listener = onProgress;
    try {
      Analysis<M> analysis = solver().withHistory(game).analyze(game.board());
      analysed = Thread.currentThread().isInterrupted() ? null : new Analysed<>(game, analysis);
      return analysis;
    } finally {
      listener = null;
    }
  }

  public Solver<B, M> solver() {
    if (solver == null) {
      solver = computer.solver(rules(), this::report);
    }
    return solver;
  }

  /** Only an analysis has a listener: what the computer thinks of its own move is not shown. */
  private void report(Progress progress) {
    if (listener != null) {
      listener.accept(progress);
    }
  }

  /** Writes the game to {@code file}, once. */
  public void save(Path file) throws IOException {
    saver.save(file, record);
  }

  /** Brings the {@link #autosaveFile} up to date, if there is one. */
  public void autosave() throws IOException {
    saver.update(record);
  }

  public Optional<Path> autosaveFile() {
    return saver.followed();
  }
}
