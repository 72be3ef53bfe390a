package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.primitives.Ints;
import dev.noughts.core.Player;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import java.util.Arrays;

/** Orders a cursor's moves by their learned log-odds of being the best. */
public final class MovePriors implements Features.Sink {
  /** A candidate that scores this far below the best is pruned. */
  private static final int PRUNING_MARGIN = 11 * Network.ONE / 2;

  /**
   * So few candidates are the game's own choice, such as the defences to a threat, and all stay.
   */
  public static final int FEW = 12;

  private static final int MAX_CANDIDATES = 48;

  /** Moves are first bucket-sorted into bands of this width, which leaves little to sort. */
  private static final int BAND = Network.ONE / 8;

  private final FeatureCursor<?, ?> cursor;
  private final short[] weights;
  private int[] codes = {};
  private int[] scores = {};

  /** For each band its last move, and for each move the one before it in its band, or -1. */
  private final int[] lastInBand = new int[PRUNING_MARGIN / BAND + 1];

  private int[] earlier = {};
  private Player mover = Player.FIRST;
  private int score;

  public MovePriors(FeatureCursor<?, ?> cursor, Network network) {
    this.cursor = cursor;
    weights = network.moveWeights;
  }

  /** Orders the moves, and keeps them all. */
  public void order(MoveList moves) {
    int count = moves.size();
    if (count > 1) {
      rate(moves);
      for (int i = 0; i < count; i++) {
        moves.add(codes[i], scores[i]);
      }
    }
  }

  /** Lists the likely moves in order. */
  public void select(MoveList moves) {
    cursor.movesToRank(moves);
    int count = moves.size();
    if (count <= FEW) {
      order(moves);
      return;
    }
    int least = rate(moves) - PRUNING_MARGIN;
    Arrays.fill(lastInBand, -1);
    for (int i = 0; i < count; i++) {
      int lead = scores[i] - least;
      if (lead >= 0) {
        earlier[i] = lastInBand[lead / BAND];
        lastInBand[lead / BAND] = i;
      }
    }
    for (int band = lastInBand.length - 1; band >= 0 && moves.size() < MAX_CANDIDATES; band--) {
      for (int i = lastInBand[band]; i >= 0; i = earlier[i]) {
        moves.add(codes[i], scores[i]);
      }
    }
    if (moves.size() > MAX_CANDIDATES) {
      moves.keepFirst(MAX_CANDIDATES);
    }
  }

  /** Takes the moves out of the list, scores each, and returns the best score. */
  private int rate(MoveList moves) {
    int count = moves.size();
    codes = Ints.ensureCapacity(codes, count, count);
    scores = Ints.ensureCapacity(scores, count, count);
    earlier = Ints.ensureCapacity(earlier, count, count);
    mover = cursor.toMove();
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      codes[i] = moves.get(i);
      score = 0;
      cursor.moveFeatures(codes[i], this);
      scores[i] = score;
      best = Math.max(best, score);
    }
    moves.keepFirst(0);
    return best;
  }

  @Override
  public void add(Player owner, int feature) {
    checkElementIndex(feature, weights.length / 2, "The game's feature");
    score += weights[Network.row(feature, owner == mover)];
  }

  @Override
  public void remove(Player owner, int feature) {
    throw new IllegalStateException("A move's features can only be added");
  }
}
