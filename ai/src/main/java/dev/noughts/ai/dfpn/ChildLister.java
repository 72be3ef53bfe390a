package dev.noughts.ai.dfpn;

import com.google.common.primitives.Ints;
import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import java.util.function.IntPredicate;

/** Lists the moves of a {@link ProofNumberSearch}'s position, and gives each its first numbers. */
final class ChildLister {
  /** Moves are visited in order, so after this many table misses the rest are not looked up. */
  private static final int LOOKS = 3;

  private final Cursor<?, ?> cursor;
  private final Evaluator evaluator;
  private final ProofNumberTable table;
  private final NumberHeuristic heuristic;
  private final Key key = new Key();
  private final MoveList relevant = new MoveList();

  ChildLister(EvaluatedCursor<?, ?> evaluated, ProofNumberTable table, NumberHeuristic heuristic) {
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.table = table;
    this.heuristic = heuristic;
  }

  /** Lists the moves that the filter allows, or at first only the candidates among them. */
  void list(ChildNumbers into, Player attacker) {
    MoveList moves = into.moves;
    boolean attacking = cursor.toMove() == attacker;
    into.clear(attacking);
    if (attacking && table.filter() == MoveFilter.IMMEDIATE_THREATS) {
      cursor.immediateThreats(moves);
    } else if (attacking && table.filter() == MoveFilter.FORCING_MOVES) {
      cursor.forcingMoves(moves);
      evaluator.order(moves);
    } else if (heuristic.startsFromCandidates()) {
      evaluator.candidateMoves(moves);
      into.partial = true;
    } else if (cursor.relevantMoves(attacker, Cursor.UNLIMITED, moves)) {
      evaluator.order(moves);
    } else {
      cursor.legalMoves(moves);
    }
  }

  /** Replaces the candidates, which have all failed, by the other moves that matter. */
  void widen(ChildNumbers children, Player attacker) {
    int[] failed = children.moves.toArray();
    children.clear(cursor.toMove() == attacker);
    children.firstRank = failed.length;
    relevant.keepFirst(0);
    if (!cursor.relevantMoves(attacker, Cursor.UNLIMITED, relevant)) {
      cursor.legalMoves(relevant);
    }
    for (int i = 0; i < relevant.size(); i++) {
      if (!Ints.contains(failed, relevant.get(i))) {
        children.moves.add(relevant.get(i));
      }
    }
  }

  /**
   * Gives each move its numbers from the table, if the position was {@code visited} before, or else
   * by its rank.
   *
   * @param guess the position's own numbers
   * @param killer the index of the killer move, or -1
   */
  void number(
      ChildNumbers children,
      Player attacker,
      int guess,
      boolean visited,
      int killer,
      IntPredicate isRefuted) {
    MoveList moves = children.moves;
    boolean attacking = cursor.toMove() == attacker;
    int looks = visited && moves.size() > 1 ? LOOKS : 0;
    for (int i = 0, rank = children.firstRank; i < moves.size(); i++) {
      if (isRefuted.test(moves.get(i))) {
        children.set(i, ProofNumbers.FAILURE);
        continue;
      }
      int known =
          looks > 0 || (visited && i == killer)
              ? numbersAfter(moves.get(i), attacker)
              : Table.ABSENT;
      looks = known == Table.ABSENT ? looks - 1 : LOOKS;
      children.set(
          i,
          known != Table.ABSENT
              ? known
              : heuristic.ofMove(attacking, guess, i == killer ? -1 : rank));
      rank++;
    }
  }

  private int numbersAfter(int move, Player attacker) {
    Player mover = cursor.toMove();
    cursor.play(move);
    int known = Table.ABSENT;
    if (cursor.outcome() == null) {
      cursor.key(key);
      known = table.get(key, cursor.toMove() == attacker);
    }
    boolean again = cursor.toMove() == mover;
    cursor.undo(move);
    return again ? known : ProofNumbers.opposite(known);
  }
}
