package dev.noughts.ai.eval;

import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.core.Move;
import dev.noughts.core.Player;

/**
 * The moves that each side has made in the present simulation, "all moves as first", and how each
 * move has done on average in recent ones. Moves may share a slot.
 */
public final class AmafMoves {
  private static final int SLOT_BITS = 12;

  private final int[] lastGame = new int[2 << SLOT_BITS];
  private final float[] averages = new float[2 << SLOT_BITS];
  private final char[] inGame = new char[2 << SLOT_BITS];
  private int count;
  private int game;
  private float firstPlayersMean = Points.WIN / 2f;

  public static char slotOf(Player mover, Move move) {
    return (char)
        (((move.hashCode() * 0x9E3779B9) >>> -SLOT_BITS) * 2 + (mover == Player.FIRST ? 0 : 1));
  }

  public void startGame() {
    game++;
    count = 0;
  }

  public void add(char slot) {
    if (lastGame[slot] != game) {
      lastGame[slot] = game;
      inGame[count++] = slot;
    }
  }

  public boolean contains(char slot) {
    return lastGame[slot] == game;
  }

  /** Credits every move of the game with how much better it ended than games lately do. */
  public void endGame(int firstPlayersPoints) {
    float surprise = firstPlayersPoints - firstPlayersMean;
    firstPlayersMean += MonteCarloTuning.LEARNING_RATE * surprise;
    for (int i = 0; i < count; i++) {
      char slot = inGame[i];
      averages[slot] +=
          MonteCarloTuning.LEARNING_RATE
              * ((slot % 2 == 0 ? surprise : -surprise) - averages[slot]);
    }
  }

  float average(char slot) {
    return averages[slot];
  }
}
