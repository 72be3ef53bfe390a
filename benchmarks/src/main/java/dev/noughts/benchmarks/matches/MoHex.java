package dev.noughts.benchmarks.matches;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.math.StatsAccumulator;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Game;
import dev.noughts.core.Grid;
import dev.noughts.core.Player;
import example.games.Hex;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** MoHex as an opponent at 9×9 Hex, over the Go Text Protocol and on one thread. */
final class MoHex implements Strategy<Hex.Stones, Hex.Cell>, AutoCloseable {
  static final Hex RULES = new Hex(9);

  /** It does not keep to short time limits, so the time that it takes is measured. */
  private final StatsAccumulator millis = new StatsAccumulator();

  private final Path program;
  private final Duration time;

  /** MoHex may resign, fail or crash in a decided position. Our solver then makes its move. */
  private final Strategy<Hex.Stones, Hex.Cell> deputy;

  private Process process;
  private int resignations;
  private int failures;

  MoHex(Path program, Duration time) {
    this.program = program;
    this.time = time;
    deputy = Level.BEST.strategy(Solver.builder(RULES).timeLimit(time).threads(1).build(), 0);
    process = start(program);
  }

  private static Process start(Path program) {
    try {
      return new ProcessBuilder(program.toString(), "--quiet", "--use-logfile=false")
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Hex.Cell choose(Hex.Stones board) {
    return chooseInGame(Game.start(RULES, board));
  }

  @Override
  public Hex.Cell chooseInGame(Game<Hex.Stones, Hex.Cell> game) {
    Stream.of(
            "param_mohex num_threads 1",
            "param_game allow_swap 0",
            "param_mohex max_time " + time.toMillis() / 1e3,
            "boardsize 9 9",
            "clear_board")
        .forEach(this::ask);
    // The moves go in their order, so that it can keep its tree.
    String start = game.startingBoard().cells();
    for (int cell = 0; cell < start.length(); cell++) {
      if (start.charAt(cell) != Grid.Square.EMPTY) {
        ask("play " + (start.charAt(cell) == 'X' ? "b " : "w ") + new Hex.Cell(cell / 9, cell % 9));
      }
    }
    Player mover = game.startingBoard().toMove();
    for (Hex.Cell move : game.moves()) {
      ask("play " + colourOf(mover) + " " + move);
      mover = mover.opponent();
    }
    Stopwatch watch = Stopwatch.createStarted();
    Optional<String> answer = ask("genmove " + colourOf(mover));
    Optional<String> reply = answer.filter(it -> it.matches("[a-i][1-9]"));
    if (reply.isPresent()) {
      millis.add(watch.elapsed().toNanos() / 1e6);
    } else if (answer.equals(Optional.of("resign"))) {
      resignations++;
    } else {
      failures++;
    }
    if (!process.isAlive()) {
      process = start(program);
    }
    return reply
        .map(it -> RULES.parseMove(game.board(), it))
        .orElseGet(() -> deputy.choose(game.board()));
  }

  /** Returns the mean time of its moves so far. */
  Duration meanTime() {
    return millis.count() == 0 ? time : Duration.ofNanos((long) (1e6 * millis.mean()));
  }

  String summary() {
    return "MoHex made %d moves in %d ms each, resigned at %d and failed at %d"
        .formatted(millis.count(), meanTime().toMillis(), resignations, failures);
  }

  private static String colourOf(Player player) {
    return player == Player.FIRST ? "b" : "w";
  }

  /** Returns nothing if the program has ended. */
  private Optional<String> ask(String command) {
    new PrintWriter(process.outputWriter(UTF_8), true).println(command);
    Optional<String> reply =
        process
            .inputReader(UTF_8)
            .lines()
            .filter(it -> it.startsWith("=") || it.startsWith("?"))
            .findFirst();
    checkState(
        command.startsWith("genmove") || reply.filter(it -> it.startsWith("?")).isEmpty(),
        "MoHex refuses %s: %s",
        command,
        reply);
    return reply.map(it -> it.substring(1).strip());
  }

  @Override
  public void close() {
    process.destroy();
  }
}
