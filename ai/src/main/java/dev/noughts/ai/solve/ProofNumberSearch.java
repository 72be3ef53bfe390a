package dev.noughts.ai.solve;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first proof-number search (df-pn, Nagai 2002), which finds narrow, deep wins by always
 * working where the fewest positions remain to be proved.
 *
 * <p>The attacker may be held to a {@link MoveFilter}. The defender keeps every move that matters,
 * so a win found is proved. A reply that is refuted takes with it all those outside the relevance
 * zone of its refutation. Threads follow the same attack and share out the defences to it.
 */
final class ProofNumberSearch implements Search {
  // A move's first proof number grows by this much for each move listed before it. Defences are
  // spaced widely so that they are tried one at a time: the first that holds is enough.
  private static final int ATTACK_RANK = 3;
  private static final int MODEL_ATTACK_RANK = 8;
  private static final int DEFENCE_RANK = 1000;

  /**
   * Each choice of the attacker adds this to the proof number, or the search would follow long runs
   * of threats for free. A search of immediate threats alone has no such cost.
   */
  private static final int CHOICE = 6;

  // With a model, a choice costs little where the log-odds of a win are well above these, and so
  // much
  // more for each unit below. That made proofs of quiet wins at Gomoku about three times smaller.
  private static final int LEAST_CHOICE = 2;
  private static final double WINNING_LOG_ODDS = 3;
  private static final double CHOICE_PER_LOG_ODDS = 20;

  /** Moves are visited in order, so after this many table misses the rest are not looked up. */
  private static final int LOOKS = 3;

  /** Returned for a position that is left to another thread. */
  private static final int CLAIMED = Table.ABSENT;

  /** A position on the current line. */
  private static final class Frame {
    final Key key = new Key();
    final ChildNumbers options = new ChildNumbers();

    // The last choice of the attacker, and the last move of the defender, on the way here.
    int attack;
    int defence;

    NewMarks marks = NewMarks.NONE;
  }

  private final Cursor<?, ?> cursor;
  private final Evaluator evaluator;
  private final ProofNumberTable table;
  private final @Nullable BusyPositions busy;
  private final CurrentLine currentLine = new CurrentLine();
  private final KillerReplies replies = new KillerReplies();
  private final Key childKey = new Key();
  private final List<Frame> line = new ArrayList<>();
  private Player attacker = Player.FIRST;
  private final RefutedReplies refuted;
  private long nodes;
  private int pendingMoves;
  private boolean hopeless;

  ProofNumberSearch(
      EvaluatedCursor<?, ?> evaluated, ProofNumberTable table, @Nullable BusyPositions busy) {
    this.cursor = evaluated.cursor();
    this.evaluator = evaluated.evaluator();
    this.table = table;
    this.busy = busy;
    refuted = new RefutedReplies(evaluated, table);
  }

  @Override
  public CurrentLine currentLine() {
    return currentLine;
  }

  @Override
  public Answer answer(Player player, int plies, Meter.Counter counter) {
    if (plies != Cursor.UNLIMITED) {
      return Answer.DECLINED;
    }
    attacker = player;
    pendingMoves = 0;
    hopeless = false;
    int numbers;
    try {
      numbers = search(0, ProofNumbers.INFINITE, ProofNumbers.INFINITE, false, counter);
    } finally {
      refuted.forget();
    }
    boolean wins = numbers == ProofNumbers.settled(isAttacking());
    return !hopeless && (wins || table.filter() == MoveFilter.ALL_MOVES)
        ? Answer.of(wins)
        : Answer.DECLINED;
  }

  /** Works until one of the position's numbers reaches its limit, and returns them. */
  private int search(
      int ply, int proofLimit, int disproofLimit, boolean mayDefer, Meter.Counter counter) {
    counter.tick();
    Outcome outcome = cursor.outcome();
    if (outcome != null) {
      return ProofNumbers.settled((outcome == Outcome.winFor(attacker)) == isAttacking());
    }
    Frame frame = frameAt(ply);
    cursor.key(frame.key);
    int known = table.get(frame.key, isAttacking());
    if (known != Table.ABSENT && ProofNumbers.reach(known, proofLimit, disproofLimit)) {
      return known;
    } else if (busy != null && !busy.claim(frame.key, ply) && mayDefer) {
      return CLAIMED;
    }
    long before = nodes++;
    Verdict verdict = known == Table.ABSENT ? askTheorems() : Verdict.UNKNOWN;
    int numbers;
    if (verdict == Verdict.UNKNOWN) {
      if (known == Table.ABSENT) {
        // Marks the position as visited, so that after an unwinding the next turn looks up its
        // moves.
        table.put(frame.key, isAttacking(), ProofNumbers.of(1, 1), 1);
      }
      listMoves(frame, known != Table.ABSENT);
      pendingMoves += frame.options.moves.size();
      hopeless = pendingMoves > AlphaBeta.MAX_PENDING_MOVES || ply >= EndlessPlay.MAX_PLIES;
      numbers = tryMoves(frame, ply, proofLimit, disproofLimit, counter);
      pendingMoves -= frame.options.moves.size();
    } else {
      numbers = ProofNumbers.settled((verdict == Verdict.YES) == isAttacking());
    }
    int proved = table.put(frame.key, isAttacking(), numbers, nodes - before);
    if (proved != Table.ABSENT) {
      currentLine.prove(ply, cursor, proved, ProofNumberTable.WORK_PER_NODE * (nodes - before));
    }
    if (busy != null) {
      busy.release(frame.key, ply);
    }
    return numbers;
  }

  private int tryMoves(
      Frame frame, int ply, int proofLimit, int disproofLimit, Meter.Counter counter) {
    ChildNumbers options = frame.options;
    Player mover = cursor.toMove();
    boolean choosing = mover == attacker && options.moves.size() > 1;
    int cost = choosing && table.filter() != MoveFilter.IMMEDIATE_THREATS ? choiceCost() : 0;
    int numbers = options.combine(cost);
    int index = options.best();
    while (!hopeless && !ProofNumbers.reach(numbers, proofLimit, disproofLimit)) {
      int move = options.moves.get(index);
      frameAt(ply + 1).attack = choosing ? move : frame.attack;
      frameAt(ply + 1).defence = mover == attacker ? frame.defence : move;
      int own = options.proofLimit(index, ProofNumbers.lessened(proofLimit, cost));
      int other = options.disproofLimit(disproofLimit);
      int alternative = busy == null || mover == attacker ? -1 : options.nextOpen(index);
      frameAt(ply + 1).marks = frame.marks.after(mover, move);
      currentLine.enter(ply, cursor, move, 0, options.moves.size());
      cursor.play(move);
      int found =
          cursor.toMove() == mover
              ? search(ply + 1, own, other, alternative >= 0, counter)
              : ProofNumbers.opposite(search(ply + 1, other, own, alternative >= 0, counter));
      if (mover != attacker && found == ProofNumbers.FAILURE) {
        refuted.spread(frame.marks, frameAt(ply + 1).marks, options, attacker, counter);
      }
      cursor.undo(move);
      if (found == CLAIMED) {
        index = alternative;
      } else {
        options.set(index, found);
        numbers = options.combine(cost);
        index = options.best();
      }
    }
    if (choosing && numbers == ProofNumbers.SUCCESS) {
      replies.record(frame.attack, frame.defence, options.moves.get(index));
    }
    return numbers;
  }

  private int choiceCost() {
    if (!evaluator.hasOdds()) {
      return CHOICE;
    }
    double doubt = WINNING_LOG_ODDS - (double) evaluator.value() / Network.ESTIMATE_UNIT;
    return LEAST_CHOICE + (int) (CHOICE_PER_LOG_ODDS * StrictMath.log1p(StrictMath.exp(doubt)));
  }

  private Verdict askTheorems() {
    // A run of immediate threats is found sooner by following it than by asking at every step.
    if (table.filter() == MoveFilter.IMMEDIATE_THREATS) {
      return cursor.canForceWin(attacker, 3) == Verdict.YES ? Verdict.YES : Verdict.UNKNOWN;
    }
    return cursor.canForceWin(attacker, Cursor.UNLIMITED);
  }

  private void listMoves(Frame frame, boolean visited) {
    MoveList moves = frame.options.moves;
    boolean attacking = isAttacking();
    frame.options.clear(attacking);
    if (attacking && table.filter() == MoveFilter.IMMEDIATE_THREATS) {
      cursor.immediateThreats(moves);
    } else if (attacking && table.filter() == MoveFilter.FORCING_MOVES) {
      cursor.forcingMoves(moves);
      evaluator.order(moves);
    } else if (cursor.relevantMoves(attacker, Cursor.UNLIMITED, moves)) {
      evaluator.order(moves);
    } else {
      cursor.legalMoves(moves);
    }
    int proven = attacking ? replies.indexIn(moves, frame.attack, frame.defence) : -1;
    int looks = visited && moves.size() > 1 ? LOOKS : 0;
    IntPredicate isRefuted = attacking || !visited ? move -> false : refuted.in(frame.marks);
    int step = !attacking ? DEFENCE_RANK : evaluator.hasOdds() ? MODEL_ATTACK_RANK : ATTACK_RANK;
    for (int i = 0, rank = 0; i < moves.size(); i++) {
      if (isRefuted.test(moves.get(i))) {
        frame.options.set(i, ProofNumbers.FAILURE);
        continue;
      }
      int known = looks > 0 || (visited && i == proven) ? numbersAfter(moves.get(i)) : Table.ABSENT;
      looks = known == Table.ABSENT ? looks - 1 : LOOKS;
      int guess = i == proven ? 1 : 3 + rank * step;
      rank++;
      frame.options.set(i, known != Table.ABSENT ? known : ProofNumbers.of(guess, 1));
    }
  }

  private int numbersAfter(int move) {
    Player mover = cursor.toMove();
    cursor.play(move);
    int known = Table.ABSENT;
    if (cursor.outcome() == null) {
      cursor.key(childKey);
      known = table.get(childKey, isAttacking());
    }
    boolean again = cursor.toMove() == mover;
    cursor.undo(move);
    return again ? known : ProofNumbers.opposite(known);
  }

  private Frame frameAt(int ply) {
    if (ply == line.size()) {
      line.add(new Frame());
    }
    return line.get(ply);
  }

  private boolean isAttacking() {
    return cursor.toMove() == attacker;
  }
}
