package dev.noughts.cli.engine;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import com.google.common.collect.Sets;
import dev.noughts.ai.ForfeitException;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Another program in a seat at Gomoku. One that hangs, dies or moves illegally is killed and
 * forfeits, and is started again for its next game. An interrupt does not make it move sooner. Any
 * thread may close it.
 */
public final class OutsideEngine implements Seat.Source, AutoCloseable {
  private static final int MAX_QUOTED = 100;

  private final String command;
  private final List<String> words;
  private final EngineTerms terms;
  private final Thread hook = new Thread(() -> markClosed().ifPresent(Connection::kill));
  private @Nullable Connection connection;
  private boolean closed;

  /** The position as the program knows it, after its last move. */
  private @Nullable Stones known;

  private OutsideEngine(String command, EngineTerms terms) {
    this.command = command.strip();
    this.words = CommandWords.split(command);
    this.terms = terms;
  }

  /** Runs the command, or throws a {@link Failure} if there is no such program. */
  public static OutsideEngine start(String command, EngineTerms terms) {
    OutsideEngine engine = new OutsideEngine(command, terms);
    Runtime.getRuntime().addShutdownHook(engine.hook);
    try {
      var unused = engine.connection();
      return engine;
    } catch (IOException e) {
      engine.close();
      String cause = String.valueOf(Throwables.getRootCause(e).getMessage());
      throw Failure.badInput(
          "Cannot run " + engine.words.get(0) + ": " + cause.replaceFirst("^error=\\d+, ", ""));
    }
  }

  @Override
  public <B extends Board, M extends Move> Strategy<B, M> strategy(
      NotatedRules<B, M> rules, Supplier<Solver<B, M>> solver, long seed) {
    return board -> {
      Grid<M> grid = rules.grid(board).orElseThrow();
      try {
        return move(Stones.of(grid, board.toMove())).in(grid).move().orElseThrow();
      } catch (IOException e) {
        known = null;
        discard();
        String fault =
            CharMatcher.javaIsoControl().replaceFrom(String.valueOf(e.getMessage()), ' ');
        throw new ForfeitException("The engine '" + command + "' " + fault);
      }
    };
  }

  private Point move(Stones stones) throws IOException {
    Connection program = connection();
    List<String> lines = new ArrayList<>();
    Optional<Point> turn = onlyNewMove(stones);
    if (turn.isPresent()) {
      lines.add("TURN " + turn.get());
    } else {
      List<String> start = List.of("START " + stones.size());
      checkNoError(program.ask(start, it -> it.matches("(?is)OK|ERROR.*"), terms.startLimit()));
      lines.addAll(terms.info());
      lines.addAll(stones.theirs().isEmpty() ? List.of("BEGIN") : board(stones));
    }
    String reply =
        program.ask(lines, it -> !it.matches("(?is)|(MESSAGE|DEBUG|UNKNOWN).*"), terms.moveLimit());
    checkNoError(reply);
    try {
      Point point = Point.parse(shortened(reply), stones.size());
      known = stones.withOwn(point);
      return point;
    } catch (IllegalArgumentException e) {
      throw new IOException("made an illegal move: " + e.getMessage(), e);
    }
  }

  /** Returns the opponent's move, if that is all that has happened since the program's last. */
  private Optional<Point> onlyNewMove(Stones now) {
    if (known == null || !known.own().equals(now.own())) {
      return Optional.empty();
    }
    Set<Point> changed = Sets.symmetricDifference(now.theirs(), known.theirs());
    return changed.stream().findFirst().filter(it -> changed.size() == 1 && !now.isFree(it));
  }

  /** The sides alternate, X first, since some engines replay the lines as moves. */
  private static List<String> board(Stones stones) {
    List<String> lines = new ArrayList<>(List.of("BOARD"));
    Iterator<Point> own = stones.own().iterator();
    Iterator<Point> theirs = stones.theirs().iterator();
    for (int left = stones.own().size() + stones.theirs().size(); left > 0; left--) {
      lines.add(left % 2 == 0 ? own.next() + ",1" : theirs.next() + ",2");
    }
    lines.add("DONE");
    return lines;
  }

  private static void checkNoError(String reply) throws IOException {
    if (reply.matches("(?is)ERROR.*")) {
      throw new IOException("said " + shortened(reply));
    }
  }

  private static String shortened(String reply) {
    return Ascii.truncate(reply, MAX_QUOTED, "...");
  }

  private synchronized Connection connection() throws IOException {
    if (closed) {
      throw new IOException("was stopped");
    } else if (connection == null) {
      connection = new Connection(words);
    }
    return connection;
  }

  private synchronized void discard() {
    Optional.ofNullable(connection).ifPresent(Connection::kill);
    connection = null;
  }

  private synchronized Optional<Connection> markClosed() {
    closed = true;
    return Optional.ofNullable(connection);
  }

  @Override
  public void close() {
    markClosed().ifPresent(Connection::end);
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The hook is running: this was a signal.
    }
  }
}
