package dev.noughts.cli;

import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game at the table, whatever the dialogue: its seats, undo and redo, advice and saving. */
final class Session<B extends Board, M extends Move> {
  private final ComputerOptions computer;
  private final Saver saver;
  private final Map<Player, Strategy<B, M>> strategies = new EnumMap<>(Player.class);
  private final Deque<Game<B, M>> undone = new ArrayDeque<>();
  private GameRecord<B, M> record;
  private @Nullable Solver<B, M> solver;

  Session(GameRecord<B, M> record, ComputerOptions computer, Saver saver) {
    this.record = record;
    this.computer = computer;
    this.saver = saver;
  }

  /** Returns a new game from the same start, with the seats swapped. */
  Session<B, M> rematch() {
    GameRecord<B, M> swapped =
        record
            .withGame(Game.start(rules(), game().startingBoard()))
            .withSeat(Player.FIRST, record.seat(Player.SECOND))
            .withSeat(Player.SECOND, record.seat(Player.FIRST));
    return new Session<>(swapped, computer.next(), saver.next());
  }

  NotatedRules<B, M> rules() {
    return record.rules();
  }

  Game<B, M> game() {
    return record.game();
  }

  B board() {
    return game().board();
  }

  String name() {
    return record.settings().variant().name();
  }

  String description() {
    return record.settings().variant().description();
  }

  Seat seat(Player player) {
    return Choices.find(record.seat(player), Seat.values()).orElseThrow();
  }

  boolean isHumansTurn() {
    return seat(board().toMove()) == Seat.HUMAN;
  }

  /** Chooses a move for the computer, whose turn it is. An interrupt makes it hurry. */
  M computersMove() {
    return strategies
        .computeIfAbsent(
            board().toMove(),
            player -> seat(player).level().orElseThrow().strategy(solver(), computer.seed(player)))
        .choose(board());
  }

  /** Makes a move, or throws {@link IllegalArgumentException} with the reason why not. */
  void play(M move) {
    record = record.withGame(game().play(move));
    undone.clear();
  }

  /** Goes back to a person's last turn, and returns false if there was none. */
  boolean undo() {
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
  boolean redo() {
    if (undone.isEmpty()) {
      return false;
    }
    record = record.withGame(undone.pop());
    return true;
  }

  Solver<B, M> solver() {
    if (solver == null) {
      solver = computer.solver(rules());
    }
    return solver;
  }

  String hint(Solution<M> solution) {
    return solution
        .bestMove()
        .map(move -> "Hint: " + rules().formatMove(move) + " (" + Words.ofMove(solution) + ")")
        .orElse("The game is over");
  }

  /** Saves to the file that the user named, and returns what to tell them. */
  String save(String file) {
    try {
      Optional<Path> path = file.isEmpty() ? saver.followed() : Optional.of(Path.of(file));
      return path.map(
              it -> saver.save(it, record).map(fault -> "Error: " + fault).orElse("Saved to " + it))
          .orElse("Error: Name a file, as in: save game.noughts");
    } catch (InvalidPathException e) {
      return "Error: " + e.getMessage();
    }
  }

  /** Brings the file of {@code --save} up to date, and returns the complaint if that fails. */
  Optional<String> autosave() {
    return saver.update(record);
  }

  Optional<Path> autosaveFile() {
    return saver.followed();
  }
}
