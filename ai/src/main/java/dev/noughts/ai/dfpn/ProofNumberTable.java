package dev.noughts.ai.dfpn;

import com.google.common.primitives.Ints;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;

/**
 * Where a {@link ProofNumberSearch} keeps its {@link ProofNumbers}. What is proved goes into the
 * table of proofs, for every method to use. The numbers of open positions, and the failures of an
 * attacker who may not make every move, prove nothing and have a table of their own.
 */
record ProofNumberTable(MoveFilter filter, Table proofs, Table open) {
  /** Each visit lists moves and asks theorems, so it is worth more than a node of alpha-beta. */
  private static final int WORK_PER_NODE = 16;

  /** A shorter visit is not worth an entry for its work. */
  private static final int LONG_VISIT = 128;

  int get(Key key, boolean attacking) {
    int goal = Score.goal(attacking, Cursor.UNLIMITED);
    int bounds = proofs.get(key.low(), key.high());
    if (Score.settles(bounds, goal)) {
      return ProofNumbers.settled(Score.lower(bounds) >= goal);
    }
    return open.get(key.low(), salted(key, goal));
  }

  /**
   * Adds a visit to a position's work, and returns about how many nodes all its visits have taken.
   */
  long addWork(Key key, boolean attacking, long nodes, boolean visited) {
    if (!visited && nodes < LONG_VISIT) {
      return nodes;
    }
    long salted = ~salted(key, Score.goal(attacking, Cursor.UNLIMITED));
    long all = nodes + open.get(key.low(), salted);
    if (nodes >= LONG_VISIT) {
      open.put(key.low(), salted, Ints.saturatedCast(all), WORK_PER_NODE * all);
    }
    return all;
  }

  /** Stores the numbers, and returns whether they prove a bound. */
  boolean put(Key key, boolean attacking, int numbers, long nodes) {
    int goal = Score.goal(attacking, Cursor.UNLIMITED);
    if (numbers == ProofNumbers.settled(attacking)
        || (numbers == ProofNumbers.settled(!attacking) && filter == MoveFilter.ALL_MOVES)) {
      int bound = numbers == ProofNumbers.SUCCESS ? goal : goal - 1;
      int bounds = Score.with(proofs.get(key.low(), key.high()), goal, bound);
      proofs.put(key.low(), key.high(), bounds, WORK_PER_NODE * nodes);
      return true;
    }
    open.put(key.low(), salted(key, goal), numbers, WORK_PER_NODE * nodes);
    return false;
  }

  /** Keeps apart the numbers of the two sides and of each filter. */
  private long salted(Key key, int goal) {
    return key.high() ^ Table.hash(filter.name().hashCode(), goal + 1);
  }
}
