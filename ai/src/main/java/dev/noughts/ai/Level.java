package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.policy.Skill;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The computer players, for any game: a dial from 1 to 20, with {@link #RANDOM} below it and {@link
 * #BEST} above. A level errs as people do. It weighs only some of its moves, and overlooks a long
 * line sooner than a short one. The lowest levels let a child win, and so lose even to random play.
 *
 * <p>A level on the dial does a fixed amount of work, on one thread and from nothing. So the same
 * seed gives the same moves whatever its solver has found before, as long as no limit of that
 * solver cuts in. Threads may share a player, but then the order of their calls decides.
 */
public final class Level implements Comparable<Level> {
  /** The number of the highest level on the dial. */
  public static final int HIGHEST = Skill.HIGHEST_LEVEL;

  private static final List<Level> ALL =
      IntStream.rangeClosed(0, HIGHEST + 1).mapToObj(Level::new).toList();

  /** Plays any legal move. */
  public static final Level RANDOM = ALL.get(0);

  /** Level 3: about as strong as a child who only completes and blocks lines. */
  public static final Level EASY = of(3);

  /** Level 10, the highest that answers within a few milliseconds. */
  public static final Level MEDIUM = of(10);

  /** Level 15. */
  public static final Level HARD = of(15);

  /**
   * Never errs where it can finish the proof, wins as fast and loses as slowly as it can prove. In
   * a game won on points it plays for the largest lead that it can prove. It takes all that its
   * solver allows.
   */
  public static final Level BEST = ALL.get(HIGHEST + 1);

  private final int number;

  private Level(int number) {
    this.number = number;
  }

  /**
   * Returns a level on the dial.
   *
   * @throws IllegalArgumentException unless the number is from 1 to {@link #HIGHEST}
   */
  public static Level of(int number) {
    checkArgument(
        1 <= number && number <= HIGHEST, "A level is from 1 to %s, not %s", HIGHEST, number);
    return ALL.get(number);
  }

  /** Returns its number on the dial, 0 for {@link #RANDOM}, or 21 for {@link #BEST}. */
  public int number() {
    return number;
  }

  /** Returns a player of this level that takes at most two seconds for a move. */
  public <B extends Board, M extends Move> Strategy<B, M> strategy(Rules<B, M> rules, long seed) {
    return strategy(Solver.builder(rules).timeLimit(Duration.ofSeconds(2)).build(), seed);
  }

  /**
   * Returns a player of this level with the model and books of {@code solver}, within its limits.
   */
  public <B extends Board, M extends Move> Strategy<B, M> strategy(Solver<B, M> solver, long seed) {
    return solver.strategy(
        seed,
        (players, board) ->
            this == RANDOM
                ? players.any(board)
                : this == BEST ? players.best(board) : players.atLevel(board, number));
  }

  /** Compares by {@link #number}. */
  @Override
  public int compareTo(Level other) {
    return Integer.compare(number, other.number);
  }

  /** Returns its name on the command line: {@code random}, {@code level:7} or {@code best}. */
  @Override
  public String toString() {
    return this == RANDOM ? "random" : this == BEST ? "best" : "level:" + number;
  }
}
