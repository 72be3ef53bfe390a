package dev.noughts.variants;

import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The cursor of normal Tic-Tac-Toe: it puts the solver's questions to the theorems about lines. All
 * of them rest on one fact, that an extra mark never harms its owner.
 */
final class MakeLineCursor extends TicTacToeCursor {
  // When defending, a threat of one's own is often the best answer, and its reply is forced.
  private static final int COUNTER_THREAT = 200;

  private final int[] attackWeights = weightsByNeed(16, 2);
  private final int[] defenceWeights = weightsByNeed(14, 2);
  private final int[] ownWeights = weightsByNeed(5, 4);
  private final int[] othersWeights = weightsByNeed(4, 4);

  private final @Nullable ThreatChains threats;
  private final @Nullable Pairing pairing;
  private final @Nullable Domination domination;
  private final boolean potential;

  MakeLineCursor(Layout layout, Set<Technique> techniques) {
    super(layout, techniques);
    Predicate<Technique> onSmall =
        technique -> geometry.isSmall() && techniques.contains(technique);
    threats = techniques.contains(Technique.THREATS) ? new ThreatChains(tally) : null;
    pairing = onSmall.test(Technique.PAIRING) ? new Pairing(tally) : null;
    domination = onSmall.test(Technique.DOMINATION) ? new Domination(tally) : null;
    potential = techniques.contains(Technique.POTENTIAL);
  }

  @Override
  Player winnerOfLine(Player maker) {
    return maker;
  }

  @Override
  public void legalMoves(MoveList into) {
    int[] weights = weigh(mover(), ownWeights, othersWeights);
    for (int cell = tally.nextEmpty(0); cell >= 0; cell = tally.nextEmpty(cell + 1)) {
      into.add(cell, weights[cell]);
    }
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    int attacker = sideOf(player);
    boolean attacking = attacker == mover();
    int marks = marksWithin(attacker, plies);
    if (tally.fewestNeeded(attacker) > marks) {
      return Verdict.NO;
    }
    if (threats != null) {
      if (threats.wins(mover(), attacking ? plies : Cursor.UNLIMITED)) {
        return attacking ? Verdict.YES : Verdict.NO;
      } else if (attacking && marks <= 2) {
        return Verdict.NO; // A win in two marks is a double threat, and there is none.
      }
    }
    boolean blocked =
        (potential && Potential.blocks(tally, attacker, marks, attacking))
            || (pairing != null && attacking && pairing.blocks(attacker, marks));
    return blocked ? Verdict.NO : Verdict.UNKNOWN;
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    if (addForcedMove(into)) {
      return true;
    }
    // Facing a chain of threats, a move that does not disturb it loses.
    int opponent = 1 - mover();
    int horizon = sideOf(player) == opponent ? plies - 1 : Cursor.UNLIMITED;
    ThreatChains chain = threats != null && threats.wins(opponent, horizon) ? threats : null;
    long dominated = domination == null ? 0 : domination.dominatedCells();
    int[] weights = weigh(sideOf(player), attackWeights, defenceWeights);
    for (int cell = tally.nextEmpty(0); cell >= 0; cell = tally.nextEmpty(cell + 1)) {
      if ((dominated & (1L << cell)) == 0 && (chain == null || chain.disturbedBy(cell))) {
        boolean counters = sideOf(player) == opponent && tally.countThrough(mover(), 2, cell) > 0;
        into.add(cell, weights[cell] + (counters ? COUNTER_THREAT : 0));
      }
    }
    return true;
  }

  /** Lists the moves that threaten a line at once, or two ways to threaten one next. */
  @Override
  public void forcingMoves(MoveList into) {
    if (addForcedMove(into) || geometry.lineLength < 3) {
      return;
    }
    for (int cell = tally.nextEmpty(0); cell >= 0; cell = tally.nextEmpty(cell + 1)) {
      int fours = tally.countThrough(mover(), 2, cell);
      int threes = tally.countThrough(mover(), 3, cell);
      if (fours > 0 || threes > 1) {
        into.add(cell, 2 * threes + fours);
      }
    }
  }

  @Override
  public void candidateMoves(MoveList into) {
    if (!addForcedMove(into)) {
      legalMoves(into);
      into.keepFirst(CANDIDATES);
    }
  }

  /** Lists a move that completes a line, or else one that stops the opponent's. */
  private boolean addForcedMove(MoveList into) {
    int line = tally.nextLine(mover(), 1, 0);
    if (line == LineTally.NONE) {
      line = tally.nextLine(1 - mover(), 1, 0);
    }
    if (line != LineTally.NONE) {
      into.add(tally.emptyCell(line, LineTally.NONE));
    }
    return line != LineTally.NONE;
  }
}
