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
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Another program in a seat at five in a row. One that hangs, dies or moves illegally is killed and
 * forfeits, and is started again for its next game. An interrupt does not make it move sooner. Any
 * thread may close it.
 */
public final class OutsideEngine implements Seat.Source, AutoCloseable {
  private static final int MAX_QUOTED = 100;

  /** Some programs pass over a command that they do not know. To run one afresh does no harm. */
  private static final Duration RESTART_LIMIT = Duration.ofSeconds(2);

  private final String command;
  private final List<String> words;
  private final EngineTerms terms;
  private final Thread hook = new Thread(() -> markClosed().ifPresent(Connection::kill));
  private @Nullable Connection connection;
  private boolean closed;

  /** The position as the program knows it, after its last move. */
  private @Nullable Stones known;

  /** Whether this run of the program has had its START. */
  private boolean started;

  private boolean knowsRestart = true;

  /** Rapfi refuses the lines of SWAP2BOARD unless they are like those of BOARD. */
  private boolean wantsOwners;

  /** The point of our last PLAY, which the program may repeat. */
  private String echo = "";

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
    return new EnginePlayer<>(this, rules);
  }

  /** Kills the program, and returns the exception that says what it did. */
  ForfeitException forfeit(String fault) {
    known = null;
    discard();
    return new ForfeitException(
        "The engine '" + command + "' " + CharMatcher.javaIsoControl().replaceFrom(fault, ' '));
  }

  /**
   * Returns the program's move among these stones, which were {@code played} in this order.
   *
   * @throws IllegalArgumentException if that is not a free point
   */
  Point move(Stones stones, List<Point> played) throws IOException {
    int size = stones.size();
    List<String> lines = new ArrayList<>();
    Optional<Point> turn = onlyNewMove(stones);
    if (turn.isPresent()) {
      lines.add("TURN " + turn.get());
    } else {
      newGame(size);
      lines.addAll(terms.info());
      lines.addAll(
          played.isEmpty() ? List.of("BEGIN") : listing("BOARD", played, stones::withOwner));
    }
    String reply = checkNoError(ask(lines, "MESSAGE|DEBUG|UNKNOWN"));
    Point point = Point.parse(reply.replaceFirst("(?i)^SUGGEST", ""), size);
    known = stones.withOwn(point);
    if (reply.matches("(?is)SUGGEST.*")) {
      echo = point.toString();
      connection().tell("PLAY " + point);
    }
    return point;
  }

  /** Returns the points that the program adds to a Swap2 opening; none for SWAP. */
  List<Point> open(int size, List<Point> played) throws IOException {
    newGame(size);
    List<String> lines = new ArrayList<>(terms.info());
    Stones stones = Stones.inTurn(size, played);
    lines.addAll(listing("SWAP2BOARD", played, wantsOwners ? stones::withOwner : Point::toString));
    String answer = ask(lines, "MESSAGE|DEBUG");
    if (answer.matches("(?is)ERROR.*") && !wantsOwners) {
      wantsOwners = true;
      discard();
      return open(size, played);
    }
    String reply = checkNoError(answer);
    if (reply.matches("(?is)UNKNOWN.*")) {
      throw new IOException("does not play Swap2: it said " + reply);
    }
    return reply.equalsIgnoreCase("SWAP")
        ? List.of()
        : Stream.of(reply.split("(?<=[0-9])\\s+(?=[0-9])"))
            .map(it -> Point.parse(it, size))
            .toList();
  }

  private String ask(List<String> lines, String chatter) throws IOException {
    String repeated = echo;
    echo = "";
    Predicate<String> wanted =
        it -> !it.matches("(?is)|(" + chatter + ").*") && !it.replace(" ", "").equals(repeated);
    return connection().ask(lines, wanted, terms.moveLimit());
  }

  /** A program that does not take RESTART is run afresh for each game. */
  private void newGame(int size) throws IOException {
    known = null;
    echo = "";
    if (started && !(knowsRestart && restarts())) {
      knowsRestart = false;
      connection().end();
      discard();
    }
    if (!started) {
      checkNoError(
          connection()
              .ask(
                  List.of("START " + size),
                  it -> it.matches("(?is)(OK|ERROR)\\b.*"),
                  terms.startLimit()));
      started = true;
    }
  }

  private boolean restarts() {
    try {
      Predicate<String> answer = it -> it.matches("(?is)(OK|ERROR|UNKNOWN)\\b.*");
      return connection().ask(List.of("RESTART"), answer, RESTART_LIMIT).matches("(?is)OK.*");
    } catch (IOException e) {
      return false;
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

  private static List<String> listing(
      String name, List<Point> stones, Function<Point, String> line) {
    return Stream.of(Stream.of(name), stones.stream().map(line), Stream.of("DONE"))
        .flatMap(it -> it)
        .toList();
  }

  /** Returns the reply, cut to a length that can be quoted. */
  private static String checkNoError(String reply) throws IOException {
    String shortened = Ascii.truncate(reply, MAX_QUOTED, "...");
    if (reply.matches("(?is)ERROR.*")) {
      throw new IOException("said " + shortened);
    }
    return shortened;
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
    started = false;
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
