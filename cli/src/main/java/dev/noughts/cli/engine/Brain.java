package dev.noughts.cli.engine;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.io.Release;
import dev.noughts.core.Settings;
import dev.noughts.variants.records.FiveRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Our side of the protocol: carries out a manager's commands. An ERROR changes nothing. */
public final class Brain {
  private static final int MAX_LINES = 100;
  private static final int RENJU_SIZE = 15;
  private static final long WARM_UP_NODES = 2000;

  /** After a slower start, the first move cannot afford a warm-up that it may not need. */
  private static final long QUICK_START_MILLIS = 700;

  /**
   * An END that comes this soon after a command is part of a script, and does not stop the search.
   */
  private static final long SCRIPT_MILLIS = 50;

  private final Io io;

  private final LongSupplier uptime;
  private final GameClock clock;
  private final CommandQueue commandQueue;
  private final ManagerInfo info;

  private long lastLineAt;
  private boolean ended;
  private int lines = 1;

  /** Whether the opponent is to move in {@link #stones}, as after our own move. */
  private boolean theirTurn;

  private @Nullable Stones stones;
  private @Nullable Searcher<?, ?> searcher;

  /** {@code uptime} gives the milliseconds since the process started. */
  public Brain(Io io, int threads, LongSupplier uptime) {
    this.io = io;

    this.uptime = uptime;
    this.clock = new GameClock(uptime);
    this.info = new ManagerInfo(clock, threads);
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
      var unused = Thread.interrupted();
      if (ended) {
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
    String command = words[0].toUpperCase(Locale.ROOT);
    // Tournament managers send YXSTOP too.
    info.isAnalysisBoard |= command.startsWith("YX") && !command.equals("YXSTOP");
    return switch (command) {
      case "INFO" -> {
        info.note(rest.split("\\s+", 2));
        yield Optional.empty();
      }
      case "START", "RECTSTART" -> Optional.of(start(size(rest)));
      case "RESTART" -> Optional.of(start(stones().size()));
      case "BEGIN" -> Optional.of(move(stones()));
      case "TURN" -> Optional.of(move(stones().withTheirs(point(rest))));
      case "BOARD" -> linesUntilDone().map(listed -> move(position(listed)));
      case "SWAP2BOARD" -> linesUntilDone().map(this::open);
      case "YXBOARD" -> {
        linesUntilDone().map(this::position).ifPresent(position -> setUp(position, false));
        yield Optional.empty();
      }
      case "YXNBEST" -> Optional.of(bestMoves(rest));
      case "YXSHOWFORBID" -> Optional.of(forbidden());
      case "YXSTOP", "YXSHOWINFO", "YXHASHCLEAR" -> Optional.empty();
      case "TAKEBACK" -> {
        setUp(stones().without(point(rest)), stones().theirs().contains(point(rest)));
        yield Optional.of("OK");
      }
      case "ABOUT" -> Optional.of("name=\"Noughts\", version=\"" + Release.version() + "\"");
      default -> Optional.of("UNKNOWN There is no command " + words[0]);
    };
  }

  /** Analysis boards give the width and the height. */
  private int size(String text) {
    List<String> sides = Splitter.onPattern("[\\s,]+").splitToList(text);
    Integer size = Ints.tryParse(sides.get(0));
    if (size == null || sides.size() > 2) {
      throw new IllegalArgumentException("'" + text + "' is not a size");
    }
    checkArgument(sides.stream().allMatch(sides.get(0)::equals), "The board must be square");
    info.isAnalysisBoard |= sides.size() == 2 && !text.contains(",");
    return size;
  }

  private String start(int size) {
    Settings game = info.knownRule().orElse(FiveRule.FREESTYLE).settings(size);
    if (searcher == null) {
      // Most managers name the rule only after START, and this is Renju's size.
      if (size == RENJU_SIZE && clock.usedThisTurn() < QUICK_START_MILLIS) {
        warmUp(FiveRule.RENJU.settings(size), size);
      }
      warmUp(game, size);
    }
    var unused = searcher(game);
    setUp(Stones.none(size), false);
    clock.newGame();
    return "OK";
  }

  /** The first search loads classes and a model, and no time limit can cut that short. */
  private void warmUp(Settings game, int size) {
    Stones opened = Stones.none(size).withTheirs(new Point(size / 2, size / 2));
    var unused =
        searcher(game)
            .choose(opened, new Searcher.Limits(() -> ManagerInfo.UNTOLD_TIME, WARM_UP_NODES, 0));
  }

  private void setUp(Stones position, boolean theyMove) {
    stones = position;
    theirTurn = theyMove;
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
    List<String> listed = new ArrayList<>();
    // One stone more than the board holds is enough to report the error.
    int most = stones == null ? 0 : stones.size() * stones.size() + 1;
    for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
      if (line.get().equalsIgnoreCase("DONE")) {
        return Optional.of(listed);
      } else if (listed.size() < most) {
        listed.add(line.get());
      }
    }
    return Optional.empty();
  }

  private Stones position(List<String> listed) {
    Stones position = Stones.none(stones().size());
    for (String line : listed) {
      checkArgument(line.matches(".*,.*,\\s*[12]"), "'%s' is not a stone X,Y,1 or X,Y,2", line);
      Point point = point(line.substring(0, line.lastIndexOf(',')));
      position = line.endsWith("1") ? position.withOwn(point) : position.withTheirs(point);
    }
    return position;
  }

  private String move(Stones position) {
    Searcher<?, ?> ready = searcher(game());
    Point point =
        info.isAnalysisBoard
            ? ready.analyse(position, info.limits(position), io.out()::println)
            : ready.choose(position, info.limits(position));
    setUp(position.withOwn(point), true);
    clock.moveMade();
    return point.toString();
  }

  private String bestMoves(String count) {
    Integer wanted = Ints.tryParse(count);
    if (wanted == null || wanted < 1 || wanted > MAX_LINES) {
      throw new IllegalArgumentException(
          "YXNBEST takes a number from 1 to 100, not '" + count + "'");
    }
    lines = wanted;
    try {
      return move(forSideToMove());
    } finally {
      lines = 1;
    }
  }

  private String forbidden() {
    return searcher(game()).forbidden(forSideToMove()).stream()
        .map(point -> "%02d%02d".formatted(point.x(), point.y()))
        .collect(joining("", "FORBID ", "."));
  }

  private Stones forSideToMove() {
    return theirTurn || stones().own().size() > stones().theirs().size()
        ? stones().reversed()
        : stones();
  }

  private String open(List<String> listed) {
    checkArgument(
        List.of(0, 3, 5).contains(listed.size()),
        "SWAP2BOARD takes 0, 3 or 5 stones, not %s",
        listed.size());
    // The order says whose each stone is, though some managers say it too.
    List<Point> points =
        new ArrayList<>(
            Lists.transform(listed, line -> point(line.replaceFirst("(,.*),\\s*[12]$", "$1"))));
    Stones given = Stones.inTurn(stones().size(), points);
    List<Point> added = searcher(game().with("opening", "swap2")).open(given, info.limits(given));
    points.addAll(added);
    setUp(Stones.inTurn(given.size(), points).reversed(), true);
    clock.moveMade();
    return added.isEmpty() ? "SWAP" : Joiner.on(' ').join(added);
  }

  private Settings game() {
    return info.rule().settings(stones().size());
  }

  private Searcher<?, ?> searcher(Settings game) {
    Searcher.Setting setting = info.setting(game, lines);
    if (searcher == null || !searcher.setting().equals(setting)) {
      searcher = Searcher.of(setting, this::stopIfTold);
    }
    return searcher;
  }

  private void stopIfTold() {
    ended = commandQueue.endCameAfter(lastLineAt + SCRIPT_MILLIS);
    if (ended || commandQueue.stopIsNext()) {
      Thread.currentThread().interrupt();
    }
  }
}
