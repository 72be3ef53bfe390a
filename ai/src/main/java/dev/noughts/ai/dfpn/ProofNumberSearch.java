package dev.noughts.ai.dfpn;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.BusyPositions;
import dev.noughts.ai.solve.CurrentLine;
import dev.noughts.ai.solve.Search;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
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
public final class ProofNumberSearch implements Search {

  /** A book saves less than the work that was done, since much of that went on wrong attacks. */
  private static final int KEPT_WORK_PER_NODE = 4;

  /** Returned for a position that is left to another thread. */
  private static final int CLAIMED = Table.ABSENT;

  /** A position on the current line. */
  private final class Frame {
    final Key key = new Key();
    final ChildNumbers options = new ChildNumbers(heuristic);

    /** The position's numbers before any move is tried. */
    int guess;

    // The last choice of the attacker, and the last move of the defender, on the way here.

    int attack;
    int defence;

    NewMarks marks = NewMarks.NONE;
  }

  private final Cursor<?, ?> cursor;
  private final ProofNumberTable table;
  private final NumberHeuristic heuristic;
  private final @Nullable BusyPositions busy;
  private final CurrentLine currentLine = new CurrentLine();
  private final KillerReplies replies = new KillerReplies();
  private final ChildLister lister;
  private final List<Frame> line = new ArrayList<>();
  private Player attacker = Player.FIRST;
  private final RefutedReplies refuted;
  private long nodes;

  private int pendingMoves;
  private boolean hopeless;

  private ProofNumberSearch(
      EvaluatedCursor<?, ?> evaluated, ProofNumberTable table, @Nullable BusyPositions busy) {
    this.cursor = evaluated.cursor();
    this.table = table;
    this.busy = busy;
    heuristic = NumberHeuristic.of(evaluated.evaluator(), table.filter());
    lister = new ChildLister(evaluated, table, heuristic);
    refuted = new RefutedReplies(evaluated, table);
  }

  /**
   * Returns searches that share these tables. They answer only questions with no limit on the
   * plies.
   */
  public static Search.Factory factory(MoveFilter filter, Table proofs, Table open) {
    ProofNumberTable table = new ProofNumberTable(filter, proofs, open);
    return (cursor, busy) -> new ProofNumberSearch(cursor, table, busy);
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
    int numbers =
        verdict == Verdict.UNKNOWN
            ? expand(frame, ply, known != Table.ABSENT, proofLimit, disproofLimit, counter)
            : ProofNumbers.settled((verdict == Verdict.YES) == isAttacking());

    long work = table.addWork(frame.key, isAttacking(), nodes - before, known != Table.ABSENT);
    // A failure needs no entry in a book, since the success of the move before it implies it.
    if (table.put(frame.key, isAttacking(), numbers, work)
        && numbers == ProofNumbers.SUCCESS
        && verdict == Verdict.UNKNOWN) {
      int goal = Score.goal(isAttacking(), Cursor.UNLIMITED);
      // A move that holds the draw may miss a win.
      OptionalInt best =
          isAttacking()
              ? OptionalInt.of(frame.options.moves.get(frame.options.best()))
              : OptionalInt.empty();
      currentLine.prove(
          ply, cursor, Score.with(Table.ABSENT, goal, goal), best, KEPT_WORK_PER_NODE * work);
    }
    if (busy != null) {
      busy.release(frame.key, ply);
    }
    return numbers;
  }

  private int expand(
      Frame frame,
      int ply,
      boolean visited,
      int proofLimit,
      int disproofLimit,
      Meter.Counter counter) {
    frame.guess = heuristic.ofPosition(isAttacking());
    if (!visited && ProofNumbers.reach(frame.guess, proofLimit, disproofLimit)) {
      return frame.guess;
    } else if (!visited) {
      // Marks the position as visited, so that after an unwinding the next turn looks up its moves.
      table.put(frame.key, isAttacking(), frame.guess, 1);
    }
    lister.list(frame.options, attacker);
    number(frame, visited);
    int numbers = tryMoves(frame, ply, proofLimit, disproofLimit, counter);
    if (numbers != ProofNumbers.FAILURE || !frame.options.partial) {
      return numbers;
    }
    lister.widen(frame.options, attacker);
    number(frame, visited);
    return tryMoves(frame, ply, proofLimit, disproofLimit, counter);
  }

  private int tryMoves(
      Frame frame, int ply, int proofLimit, int disproofLimit, Meter.Counter counter) {
    ChildNumbers options = frame.options;
    Player mover = cursor.toMove();
    boolean choosing = mover == attacker && options.moves.size() > 1;
    int cost = heuristic.cost(mover == attacker, frame.guess, options.moves.size());
    pendingMoves += options.moves.size();
    hopeless = pendingMoves > MAX_PENDING_MOVES || ply >= EndlessPlay.MAX_PLIES;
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

      if (mover != attacker && found == ProofNumbers.FAILURE && RefutedReplies.areMany(options)) {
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
    pendingMoves -= options.moves.size();
    if (choosing && numbers == ProofNumbers.SUCCESS) {
      replies.record(frame.attack, frame.defence, options.moves.get(index));
    }
    return numbers;
  }

  private Verdict askTheorems() {
    // A run of immediate threats is found sooner by following it than by asking at every step.
    if (table.filter() == MoveFilter.IMMEDIATE_THREATS) {
      return cursor.canForceWin(attacker, 3) == Verdict.YES ? Verdict.YES : Verdict.UNKNOWN;
    }
    return cursor.canForceWin(attacker, Cursor.UNLIMITED);
  }

  private void number(Frame frame, boolean visited) {
    boolean attacking = isAttacking();
    int killer = attacking ? replies.indexIn(frame.options.moves, frame.attack, frame.defence) : -1;
    IntPredicate isRefuted = attacking ? move -> false : refuted.in(frame.marks);
    lister.number(frame.options, attacker, frame.guess, visited, killer, isRefuted);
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
