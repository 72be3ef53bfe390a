package dev.noughts.cli.engine;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * Time management under a Gomocup manager, in milliseconds. All the time that is not spent waiting
 * for a command is charged to the game. Gomocup's judge starts the first move's clock as it starts
 * the process, so that turn pays for the start too.
 */
final class GameClock {
  /**
   * The safety margin covers a search that overruns, a garbage collection and the reply's delivery.
   */
  private static final long MIN_MARGIN = 50;

  private static final long MAX_MARGIN = 500;

  /** What a move costs even if it is made at once. */
  private static final long MOVE_OVERHEAD = 15;

  /**
   * Most games are decided early, so the time that is left is divided among at most this many
   * moves.
   */
  private static final int MOVES_TO_GO = 16;

  private static final long NONE = Integer.MAX_VALUE;

  private final LongSupplier uptime;
  private OptionalLong turn = OptionalLong.empty();
  private OptionalLong match = OptionalLong.empty();
  private OptionalLong left = OptionalLong.empty();
  private boolean leftWasJustSet;
  private boolean hasMoved;
  private long spent;
  private long turnStart;

  /** {@code uptime} gives the time since the process started. */
  GameClock(LongSupplier uptime) {
    this.uptime = uptime;
  }

  void limitTurn(long millis) {
    turn = OptionalLong.of(bounded(millis));
  }

  /** 0 means no limit. */
  void limitMatch(long millis) {
    match = OptionalLong.of(bounded(millis));
  }

  void setLeft(long millis) {
    left = OptionalLong.of(bounded(millis));
    leftWasJustSet = true;
  }

  private static long bounded(long millis) {
    return Math.max(0, Math.min(millis, NONE));
  }

  boolean isLimited() {
    return turn.isPresent() || leftInGame() < NONE / 2;
  }

  /** Ends the handling of START or RESTART. */
  void newGame() {
    spent = 0;
    left = leftWasJustSet ? left : OptionalLong.empty();
    if (hasMoved) {
      chargeGame();
    }
  }

  void excludeWait(long waited) {
    turnStart += waited;
  }

  /** Returns how long to search from now, with at most {@code moves} of ours still to come. */
  Duration allowance(int moves) {
    long forTurn = turn.orElse(NONE);
    long forGame = leftInGame() - usedThisTurn();
    long share = (forGame - margin(forGame) - MOVE_OVERHEAD * moves) / Math.min(moves, MOVES_TO_GO);
    // Other managers do not count the start, and their first move should not be a blind one.
    long least = hasMoved ? 0 : Math.min(forTurn / 10, MAX_MARGIN / 2);
    return Duration.ofMillis(
        Math.max(1, Math.min(Math.max(least, forTurn - margin(forTurn) - usedThisTurn()), share)));
  }

  void moveMade() {
    chargeGame();
    hasMoved = true;
    leftWasJustSet = false;
  }

  private void chargeGame() {
    long used = usedThisTurn();
    turnStart += used;
    spent += used;
    left = left.stream().map(millis -> millis - used).findFirst();
  }

  long usedThisTurn() {
    return uptime.getAsLong() - turnStart;
  }

  private long leftInGame() {
    return match.equals(OptionalLong.of(0)) ? NONE : left.orElse(match.orElse(NONE) - spent);
  }

  private static long margin(long limit) {
    return Math.min(MIN_MARGIN + Math.max(0, limit) / 10, MAX_MARGIN);
  }
}
