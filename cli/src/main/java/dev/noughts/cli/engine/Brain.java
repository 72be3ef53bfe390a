package dev.noughts.cli.engine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Variant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Our side of the protocol: carries out a manager's commands. An ERROR changes nothing. */
public final class Brain {
  private static final Duration UNTOLD_TIME = Duration.ofSeconds(2);
  private static final int MAX_THREADS = 256;
  private static final long WARM_UP_NODES = 2000;

  /**
   * An END that comes this soon after a command is part of a script, and does not stop the search.
   */
  private static final long SCRIPT_MILLIS = 50;

  private final Io io;
  private final Variant gomoku;
  private final String version;
  private final int usualThreads;
  private final LongSupplier uptime;
  private final GameClock clock;
  private final CommandQueue commandQueue;

  private long rule;
  private long nodes;
  private long memory;
  private int threads;
  private long lastLineAt;
  private @Nullable Stones stones;
  private @Nullable Searcher<?, ?> searcher;

  /** {@code uptime} gives the milliseconds since the process started. */
  public Brain(Io io, Variant gomoku, String version, int threads, LongSupplier uptime) {
    this.io = io;
    this.gomoku = gomoku;
    this.version = version;
    this.usualThreads = threads;
    this.uptime = uptime;
    this.clock = new GameClock(uptime);
    this.commandQueue = new CommandQueue(io.in(), uptime);
  }

  /** Answers commands until END or the end of the input. */
  public void run() {
    for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
      Optional<String> reply;
      try {
        reply = answer(line.get());
      } catch (IllegalArgumentException e) {
        reply = Optional.of("ERROR " + e.getMessage());
      }
      if (Thread.interrupted()) {
        return;
      }
      reply.map(Io::abridge).ifPresent(io.out()::println);
    }
  }

  private Optional<String> nextLine() {
    long before = uptime.getAsLong();
    Optional<String> line = commandQueue.next();
    lastLineAt = uptime.getAsLong();
    clock.excludeWait(lastLineAt - before);
    return line;
  }

  private Optional<String> answer(String line) {
    String[] words = line.split("\\s+", 2);
    String rest = words.length > 1 ? words[1] : "";
    return switch (words[0].toUpperCase(Locale.ROOT)) {
      case "INFO" -> {
        note(rest.split("\\s+", 2));
        yield Optional.empty();
      }
      case "START" -> Optional.of(start(size(rest)));
      case "RESTART" -> Optional.of(start(stones().size()));
      case "BEGIN" -> Optional.of(move(stones()));
      case "TURN" -> Optional.of(move(stones().withTheirs(point(rest))));
      case "BOARD" -> linesUntilDone().map(lines -> move(position(lines)));
      case "TAKEBACK" -> {
        stones = stones().without(point(rest));
        yield Optional.of("OK");
      }
      case "ABOUT" -> Optional.of("name=\"Noughts\", version=\"" + version + "\"");
      default -> Optional.of("UNKNOWN There is no command " + words[0]);
    };
  }

  private void note(String[] info) {
    Long value = info.length < 2 ? null : Longs.tryParse(info[1]);
    if (value != null) {
      switch (info[0].toLowerCase(Locale.ROOT)) {
        case "timeout_turn" -> clock.limitTurn(value);
        case "timeout_match" -> clock.limitMatch(value);
        case "time_left" -> clock.setLeft(value);
        case "max_memory" -> memory = value;
        case "max_node" -> nodes = value;
        case "thread_num" -> threads = (int) Longs.constrainToRange(value, 0, MAX_THREADS);
        case "rule" -> rule = value;
        default -> {}
      }
    }
  }

  private static int size(String text) {
    Integer size = Ints.tryParse(text);
    if (size == null) {
      throw new IllegalArgumentException("'" + text + "' is not a size");
    }
    return size;
  }

  private String start(int size) {
    boolean cold = searcher == null;
    Searcher<?, ?> ready = searcher(size);
    if (cold) {
      // This warms up: the first search loads classes, and no time limit can cut that short.
      Stones opened = Stones.none(size).withTheirs(new Point(size / 2, size / 2));
      var unused = ready.choose(opened, () -> UNTOLD_TIME, WARM_UP_NODES);
    }
    stones = Stones.none(size);
    clock.newGame();
    return "OK";
  }

  private Stones stones() {
    if (stones == null) {
      throw new IllegalArgumentException("There is no game; send START first");
    }
    return stones;
  }

  private Point point(String text) {
    return Point.parse(text, stones().size());
  }

  private Optional<List<String>> linesUntilDone() {
    List<String> lines = new ArrayList<>();
    // One stone more than the board holds is enough to report the error.
    int most = stones == null ? 0 : stones.size() * stones.size() + 1;
    for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
      if (line.get().equalsIgnoreCase("DONE")) {
        return Optional.of(lines);
      } else if (lines.size() < most) {
        lines.add(line.get());
      }
    }
    return Optional.empty();
  }

  private Stones position(List<String> lines) {
    Stones position = Stones.none(stones().size());
    for (String line : lines) {
      checkArgument(line.matches(".*,.*,\\s*[12]"), "'%s' is not a stone X,Y,1 or X,Y,2", line);
      Point point = point(line.substring(0, line.lastIndexOf(',')));
      position = line.endsWith("1") ? position.withOwn(point) : position.withTheirs(point);
    }
    return position;
  }

  private String move(Stones position) {
    checkArgument(
        rule == 0 || rule == 1,
        "There is no rule %s, only 0 (free-style) and 1 (exactly five)",
        rule);
    int movesToCome = (position.free().size() + 1) / 2;
    Point point =
        searcher(position.size())
            .choose(
                position,
                () -> clock.isLimited() || nodes > 0 ? clock.allowance(movesToCome) : UNTOLD_TIME,
                nodes > 0 ? nodes : Long.MAX_VALUE);
    stones = position.withOwn(point);
    clock.moveMade();
    return point.toString();
  }

  private Searcher<?, ?> searcher(int size) {
    Searcher.Setting setting =
        new Searcher.Setting(size, rule == 1, threads > 0 ? threads : usualThreads, memory);
    if (searcher == null || !searcher.setting().equals(setting)) {
      searcher = Searcher.of(gomoku, setting, this::stopIfEnded);
    }
    return searcher;
  }

  private void stopIfEnded() {
    if (commandQueue.endCameAfter(lastLineAt + SCRIPT_MILLIS)) {
      Thread.currentThread().interrupt();
    }
  }
}
