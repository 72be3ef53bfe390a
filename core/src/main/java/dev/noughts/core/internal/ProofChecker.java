package dev.noughts.core.internal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Proof;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All the code that a {@link Proof} asks you to trust, besides the rules of its game. The {@link
 * ProofMeter} can stop a check, but has no say in its result.
 *
 * <p>The <i>goal</i> of a side is to win, or in the proof of a draw not to lose. A line of the
 * proof claims that the side to move reaches the goal by its move.
 *
 * <p>Lines that claim a win are checked from the last up, and each may rely only on those checked
 * before it, so play cannot go round in a circle. Lines that claim no loss may all rely on each
 * other, since a player who follows them for ever has not lost.
 */
public final class ProofChecker<B extends Board, M extends Move> {
  private static final class Gap extends Exception {
    private static final long serialVersionUID = 1;

    Gap(String problem) {
      super(problem);
    }
  }

  /** A position with the other side to move, and those of its moves that are still to be tried. */
  private record Visit<B, M>(B board, B key, Iterator<M> untried) {}

  private final Proof<B, M> proof;
  private final Rules<B, M> rules;
  private final ProofMeter meter;
  private final boolean mustWin;

  /** The positions whose lines may be relied on. */
  private final Set<B> reliable = new HashSet<>();

  /** The positions with the other side to move: false while its moves are tried, then true. */
  private final Map<B, Boolean> answered = new HashMap<>();

  /** An explicit stack, because the other side may move any number of times in a row. */
  private final Deque<Visit<B, M>> path = new ArrayDeque<>();

  public ProofChecker(Proof<B, M> proof, ProofMeter meter) {
    this.proof = proof;
    this.rules = proof.rules();
    this.meter = meter;
    this.mustWin = proof.value() != Value.DRAW;
  }

  /** Does the work of {@link Proof#firstGap}. Call it only once. */
  public Optional<String> firstGap() {
    if (!mustWin) {
      for (B board : proof.moves().keySet()) {
        meter.step();
        reliable.add(key(board));
      }
    }
    try {
      for (Map.Entry<B, M> line : Lists.reverse(List.copyOf(proof.moves().entrySet()))) {
        checkLine(line.getKey(), line.getValue());
        meter.lineChecked();
      }
      B start = proof.position();
      if (proof.value() != Value.LOSS) {
        check(start, start.toMove());
      }
      if (proof.value() != Value.WIN) {
        check(start, start.toMove().opponent());
      }
      return Optional.empty();
    } catch (Gap gap) {
      return Optional.of(String.valueOf(gap.getMessage()));
    }
  }

  private void checkLine(B board, M move) throws Gap {
    try {
      if (rules.outcome(board).isPresent() || !rules.legalMoves(board).contains(move)) {
        throw new Gap("the move is not legal");
      }
      check(rules.apply(board, move), board.toMove());
      reliable.add(key(board));
    } catch (Gap gap) {
      String written = rules instanceof NotatedRules<B, M> it ? it.formatMove(move) : "" + move;
      throw new Gap("after " + written + " in " + name(board) + ", " + gap.getMessage());
    }
  }

  /** Returns only if {@code side} reaches the goal from {@code start}. */
  private void check(B start, Player side) throws Gap {
    enter(start, side);
    while (!path.isEmpty()) {
      Visit<B, M> visit = path.element();
      if (visit.untried.hasNext()) {
        enter(rules.apply(visit.board, visit.untried.next()), side);
      } else {
        answered.put(path.pop().key, true);
      }
    }
  }

  /** Checks a position at once, or puts it on the path if the other side's moves must be tried. */
  private void enter(B board, Player side) throws Gap {
    meter.step();
    if (rules.outcome(board).isPresent()) {
      if (!forces(board, side, 0)) {
        throw new Gap(
            "the game ends in " + name(board) + (mustWin ? " without a win" : " with a loss"));
      }
    } else if (board.toMove() == side) {
      if (!reliable.contains(key(board)) && !forcesWithinLookahead(board, side)) {
        throw new Gap(name(board) + " has no line" + (mustWin ? " further down" : ""));
      }
    } else {
      B key = key(board);
      Boolean done = answered.putIfAbsent(key, false);
      if (done == null) {
        meter.positionStored();
        path.push(new Visit<>(board, key, movesOf(board).iterator()));
      } else if (!done && mustWin) {
        throw new Gap("the other side can move for ever through " + name(board));
      }
    }
  }

  private boolean forcesWithinLookahead(B board, Player side) {
    for (int plies = 1; plies <= proof.lookahead(); plies++) {
      meter.searchStarted(plies, () -> name(board));
      if (forces(board, side, plies)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether {@code side} can force the game to end at its goal within so many plies. */
  private boolean forces(B board, Player side, int plies) {
    Optional<Outcome> end = rules.outcome(board);
    if (end.isPresent()) {
      return end.get() == Outcome.winFor(side) || (end.get() == Outcome.DRAW && !mustWin);
    } else if (plies == 0) {
      return false;
    }
    boolean choosing = board.toMove() == side;
    for (M move : movesOf(board)) {
      meter.nodeSearched();
      if (forces(rules.apply(board, move), side, plies - 1) == choosing) {
        return choosing;
      }
    }
    return !choosing;
  }

  /** Refuses an unfinished position with no move, where every claim would hold vacuously. */
  private List<M> movesOf(B board) {
    List<M> moves = rules.legalMoves(board);
    checkState(!moves.isEmpty(), "%s has no legal move, but no outcome either", board);
    return moves;
  }

  private B key(B board) {
    return proof.usesSymmetry() ? rules.canonical(board) : board;
  }

  private String name(B board) {
    return rules instanceof NotatedRules<B, M> it ? it.formatBoard(board) : board.toString();
  }
}
