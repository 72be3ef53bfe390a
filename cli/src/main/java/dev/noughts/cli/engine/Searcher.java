package dev.noughts.cli.engine;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Level;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.variants.opening.Swap2;
import dev.noughts.variants.opening.Swap2Choice;
import dev.noughts.variants.opening.Swap2Stage;
import dev.noughts.variants.records.FiveRule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The best player for one setting of the game, with the solver that all its moves share. */
final class Searcher<B extends Board, M extends Move> {
  private static final String GAME_OVER = "The game is over";

  /**
   * The settings that are fixed when a solver is built. Changing one takes a new solver.
   *
   * @param memory the bytes for the whole process, or 0 for no limit
   * @param lines how many best moves an analysis gives
   */
  record Setting(Settings game, int threads, long memory, int lines) {}

  /**
   * The limits of a turn. The time is asked for last, so that the preparation is deducted. A depth
   * of 0 is no limit.
   */
  record Limits(Supplier<Duration> time, long nodes, int depth) {}

  private final Setting setting;
  private final NotatedRules<B, M> rules;
  private final Grid<M> empty;
  private final MemoryLimit memoryLimit;
  private final Solver<B, M> solver;
  private final Random seeds = new Random();
  private Consumer<Progress> audience = progress -> {};

  private Searcher(Setting setting, NotatedRules<B, M> rules, Runnable onProgress) {
    this.setting = setting;
    this.rules = rules;
    this.empty = rules.grid(rules.initialBoard()).orElseThrow();
    this.memoryLimit = new MemoryLimit(setting.memory());
    this.solver =
        Solver.builder(rules)
            .threads(setting.threads())
            .memoryLimit(memoryLimit.forTables())
            .lines(setting.lines())
            .onProgress(
                progress -> {
                  memoryLimit.enforce();
                  audience.accept(progress);
                  onProgress.run();
                })
            .build();
  }

  /** {@code onProgress} runs on the searching thread, about ten times a second. */
  static Searcher<?, ?> of(Setting setting, Runnable onProgress) {
    return new Searcher<>(setting, setting.game().variant().rules(setting.game()), onProgress);
  }

  Setting setting() {
    return setting;
  }

  /** Returns a move, or throws {@link IllegalArgumentException} if the game is over. */
  Point choose(Stones stones, Limits limits) {
    return position(stones)
        .map(board -> Point.of(best(board, limits), empty))
        .orElseGet(() -> Handicap.mostUrgent(stones));
  }

  /** Does the same, and sends the best lines as messages while it searches. */
  Point analyse(Stones stones, Limits limits, Consumer<String> out) {
    if (!stones.alternate()) {
      return choose(
          stones, limits); // What is proved with imaginary stones need not hold without them.
    }
    B board = position(stones).orElseThrow();
    AnalysisMessages messages = new AnalysisMessages(move -> Point.of(move, empty), out);
    audience = progress -> messages.tell(progress.lines());
    Analysis<M> analysis = within(limits).analyze(board);
    audience = progress -> {};
    messages.tell(analysis.lines());
    return Point.of(analysis.solution().bestMove().orElseThrow(), empty);
  }

  /** Returns the stones that we add to an opening of Swap2; none if we take X. */
  List<Point> open(Stones stones, Limits limits) {
    B board = rules.parseBoard(stones.notation() + (stones.own().size() == 2 ? "@choosing" : ""));
    List<Point> added = new ArrayList<>();
    if (Swap2.stageOf(board) == Swap2Stage.FIRST_STONE) {
      while (Swap2.stageOf(board).choices().isEmpty()) {
        M move = best(board, limits);
        added.add(Point.of(move, empty));
        board = rules.apply(board, move);
      }
    } else {
      // To take O is to move, which needs the other half of the time.
      M choice =
          best(board, new Limits(() -> limits.time.get().dividedBy(2), limits.nodes, limits.depth));
      if (choice == Swap2Choice.TAKE_O) {
        added.add(Point.of(best(rules.apply(board, choice), limits), empty));
      }
    }
    return added;
  }

  /** Returns the points that are forbidden to the side to move. */
  List<Point> forbidden(Stones stones) {
    return stones.alternate()
        ? Point.marked(rules.grid(parse(stones)).orElseThrow(), Grid.Square.FORBIDDEN)
        : List.of();
  }

  private M best(B board, Limits limits) {
    return Level.BEST.strategy(within(limits), seeds.nextLong()).choose(board);
  }

  private Solver<B, M> within(Limits limits) {
    return (limits.depth > 0 ? solver.withDepthLimit(limits.depth) : solver)
        .withNodeLimit(limits.nodes)
        .withTimeLimit(limits.time.get());
  }

  /** Returns an unfinished position to search, or nothing if the stones cannot be evened out. */
  private Optional<B> position(Stones stones) {
    checkArgument(!stones.free().isEmpty(), GAME_OVER);
    checkArgument(
        stones.alternate() || FiveRule.of(rules).orElseThrow() != FiveRule.RENJU,
        "In Renju the sides must have moved in turn");
    memoryLimit.enforce();
    Optional<B> board = Handicap.evenOut(stones).map(this::parse);
    checkArgument(board.flatMap(rules::outcome).isEmpty(), GAME_OVER);
    checkArgument(
        !stones.alternate() || board.orElseThrow().toMove() == stones.side(),
        "Every free point is forbidden, and the protocol has no pass");
    return board;
  }

  private B parse(Stones stones) {
    try {
      return rules.parseBoard(stones.notation());
    } catch (NotationException e) {
      throw new IllegalArgumentException(GAME_OVER, e); // Play went on after a five.
    }
  }
}
