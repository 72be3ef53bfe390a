package dev.noughts.cli.engine;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** The best player for one setting of the game, with the solver that all its moves share. */
final class Searcher<B extends Board, M extends Move> {
  private static final String GAME_OVER = "The game is over";

  /**
   * The settings that are fixed when a solver is built. Changing one takes a new solver.
   *
   * @param memory the bytes for the whole process, or 0 for no limit
   */
  record Setting(int size, boolean exact, int threads, long memory) {}

  private final Setting setting;
  private final NotatedRules<B, M> rules;
  private final MemoryLimit memoryLimit;
  private final Solver<B, M> solver;
  private final Random seeds = new Random();

  private Searcher(Setting setting, NotatedRules<B, M> rules, Runnable onProgress) {
    this.setting = setting;
    this.rules = rules;
    this.memoryLimit = new MemoryLimit(setting.memory());
    this.solver =
        Solver.builder(rules)
            .threads(setting.threads())
            .memoryLimit(memoryLimit.forTables())
            .onProgress(
                progress -> {
                  memoryLimit.enforce();
                  onProgress.run();
                })
            .build();
  }

  /** {@code onProgress} runs on the searching thread, about ten times a second. */
  static Searcher<?, ?> of(Variant gomoku, Setting setting, Runnable onProgress) {
    Settings settings =
        Settings.of(gomoku)
            .with("size", String.valueOf(setting.size()))
            .with("exact", String.valueOf(setting.exact()));
    return new Searcher<>(setting, gomoku.rules(settings), onProgress);
  }

  Setting setting() {
    return setting;
  }

  /**
   * Returns a move, or throws {@link IllegalArgumentException} if the game is over. It asks for the
   * {@code time} last, so that the time spent on preparation is deducted.
   */
  Point choose(Stones stones, Supplier<Duration> time, long nodes) {
    checkArgument(!stones.free().isEmpty(), GAME_OVER);
    memoryLimit.enforce();
    Optional<Stones> even = Handicap.evenOut(stones);
    if (even.isEmpty()) {
      return Handicap.mostUrgent(stones);
    }
    B board = unfinished(even.get());
    Grid<M> grid = rules.grid(board).orElseThrow();
    M move =
        Level.BEST
            .strategy(solver.withNodeLimit(nodes).withTimeLimit(time.get()), seeds.nextLong())
            .chooseInGame(Game.start(rules, board));
    return stones.free().stream()
        .filter(point -> point.in(grid).move().equals(Optional.of(move)))
        .findFirst()
        .orElseThrow();
  }

  private B unfinished(Stones stones) {
    try {
      B board = rules.parseBoard(stones.notation());
      checkArgument(rules.outcome(board).isEmpty(), GAME_OVER);
      return board;
    } catch (NotationException e) {
      throw new IllegalArgumentException(GAME_OVER, e); // Play went on after a five.
    }
  }
}
