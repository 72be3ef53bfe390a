package dev.noughts.ai.eval;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.model.Accumulator;
import dev.noughts.ai.model.Network;
import dev.noughts.core.Board;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import java.util.Arrays;
import java.util.function.Consumer;

/** Keeps an {@link Accumulator} for each ply, and updates it from the one before where it can. */
final class AccumulatorStack<B extends Board> implements FollowedCursor.Follower<B> {
  private static final int FORCED_WIN = 10_000;

  private final FeatureCursor<B, ?> cursor;
  private final Consumer<Features.Sink> lister;
  private final Network network;
  private final MoveList forced = new MoveList();
  private final EstimateCache cache;
  private Accumulator[] accumulators = {};

  // The accumulators of the plies from the first to the last are up to date.
  private int first;
  private int last;
  private int plies;

  /** Whether the cache has spared this ply an update, which the plies after it would need. */
  private boolean spared;

  AccumulatorStack(FeatureCursor<B, ?> cursor, Network network) {
    this.cursor = cursor;
    this.network = network;
    lister = cursor::features;
    cache = new EstimateCache(cursor);
  }

  @Override
  public void movedTo(B board) {
    plies = 0;
    cache.startPath(board);
    first = 0;
    last = -1;
    spared = false;
  }

  @Override
  public void willPlay() {
    if (spared) {
      spared = false;
      update(plies);
    }
  }

  @Override
  public void played(int move) {
    cache.extendPath(plies++, move);
  }

  @Override
  public void undone() {
    last = Math.min(last, --plies);
    spared = false;
  }

  int value() {
    int estimate = estimate(plies);
    spared = last != plies || last < first;
    return estimate;
  }

  private int estimate(int ply) {
    long hash = cache.hash(ply);
    int estimate = cache.get(hash);
    if (estimate == EstimateCache.ABSENT) {
      estimate = compute(ply);
      cache.put(hash, estimate);
    }
    return estimate;
  }

  private int compute(int ply) {
    if (ply != last || last < first) {
      update(ply);
    }
    Player mover = cursor.toMove();
    if (!cursor.isForced() || ply >= EndlessPlay.MAX_PLIES) {
      return accumulators[ply].estimate(mover, lister);
    }
    forced.keepFirst(0);
    cursor.candidateMoves(forced);
    int move = forced.get(0);
    cursor.play(move);
    cache.extendPath(ply, move);
    Outcome outcome = cursor.outcome();
    int estimate =
        outcome == null
            ? (cursor.toMove() == mover ? 1 : -1) * estimate(ply + 1)
            : outcome == Outcome.DRAW
                ? 0
                : outcome == Outcome.winFor(mover) ? FORCED_WIN : -FORCED_WIN;
    cursor.undo(move);
    last = Math.min(last, ply);
    return estimate;
  }

  private void update(int ply) {
    if (ply >= accumulators.length) {
      int had = accumulators.length;
      accumulators = Arrays.copyOf(accumulators, 2 * ply + 8);
      for (int i = had; i < accumulators.length; i++) {
        accumulators[i] = new Accumulator(network);
      }
    }
    Accumulator sums = accumulators[ply];
    boolean follows = first <= last && last == ply - 1;
    if (follows) {
      sums.follow(accumulators[last]);
    } else {
      first = ply;
    }
    if (!follows || !cursor.changedFeatures(sums)) {
      sums.follow(null);
      cursor.features(sums);
    }
    last = ply;
  }
}
