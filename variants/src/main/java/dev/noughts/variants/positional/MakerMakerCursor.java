package dev.noughts.variants.positional;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.RelevanceZone;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.positional.MoveOrdering.Weights;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cursor of a maker-maker game, in which the first player to complete a line wins. It proves
 * wins by threat sequences. It refutes them by maker-breaker arguments: if the defender can block
 * every line without making one, the attacker cannot win.
 */
public final class MakerMakerCursor<B extends Board, M extends Move> extends LineCursor<B, M> {
  // The first three sets of weights were tuned to minimise the nodes of proofs. They give no weight
  // to a line that needs one mark, because the move is then forced.
  private static final Weights DEFENCE =
      new Weights(List.of(0, 796, 136, 29, 28), List.of(0, 290, 128, 87, 36), -251, 150);
  private static final Weights ATTACK =
      new Weights(List.of(0, 346, 244, 77, 17), List.of(0, 110, 94, 120, 27), -25, -39);
  private static final Weights THREATS = new Weights(List.of(0, 100, 160, 50, 0), List.of(0));
  private static final Weights PLAY =
      new Weights(List.of(5120, 1280, 320, 80, 20), List.of(4096, 1024, 256, 64, 16));

  /**
   * A move that leaves only one line two marks short still counts as forcing if it also leaves this
   * many lines three marks short.
   */
  private static final int SUPPORTING_LINES = 3;

  private final MoveOrdering defence = new MoveOrdering(tally, DEFENCE);
  private final MoveOrdering attack = new MoveOrdering(tally, ATTACK);
  private final MoveOrdering forcing = new MoveOrdering(tally, THREATS);
  private final MoveOrdering play = new MoveOrdering(tally, PLAY);
  private final @Nullable ThreatSpaceSearch threats;
  private final @Nullable PairingStrategy pairing;
  private final @Nullable Domination domination;
  private final @Nullable ThreatZones zones;
  private final boolean potential;
  private final long[] chosen;

  /**
   * Creates a cursor that uses {@code theorems}, all of which must {@linkplain Theorem#holdingFor
   * hold} for the lines.
   */
  public MakerMakerCursor(LineView<B, M> view, Set<Theorem> theorems) {
    super(view);
    threats = theorems.contains(Theorem.THREAT_SPACE_SEARCH) ? new ThreatSpaceSearch(tally) : null;
    pairing = theorems.contains(Theorem.PAIRING) ? new PairingStrategy(tally) : null;
    domination = theorems.contains(Theorem.DOMINATION) ? new Domination(tally) : null;
    zones = theorems.contains(Theorem.RELEVANCE_ZONES) ? new ThreatZones(tally) : null;
    potential = theorems.contains(Theorem.POTENTIAL);
    chosen = new long[lines.cellWords];
  }

  @Override
  public void legalMoves(MoveList into) {
    play.addAll(mover(), tally.emptyCells(chosen), into);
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
      } else if (tally.completingCell(1 - mover()) == LineTally.SEVERAL) {
        return attacking ? Verdict.NO : Verdict.YES;
      } else if (marks <= (attacking ? 2 : 1)) {
        return Verdict.NO; // A win this short needs a double threat, and there is none.
      }
    }
    if (attacker == 1 && lines.restrictsCrosses()) {
      return Verdict.UNKNOWN; // X may be forbidden to block.
    }
    boolean blocked =
        (potential && ErdosSelfridge.blocks(tally, attacker, marks, attacking))
            || (pairing != null && pairing.blocks(attacker, marks, attacking));
    return blocked ? Verdict.NO : Verdict.UNKNOWN;
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    if (addForcedMove(into)) {
      return true;
    }
    int opponent = 1 - mover();
    boolean defending = sideOf(player) == opponent;
    tally.emptyCells(chosen);
    if (threats != null) {
      threats.keepDefences(opponent, defending ? plies - 1 : Cursor.UNLIMITED, chosen);
    }
    // The defender's first move usually causes a cutoff, so pruning the others would be wasted.
    if (domination != null && !defending) {
      domination.removeDominated(chosen);
    }
    (defending ? defence : attack).addAll(mover(), chosen, into);
    return true;
  }

  @Override
  public boolean relevanceZone(Player player, RelevanceZone into) {
    return zones != null && zones.describe(sideOf(player), into);
  }

  @Override
  public void immediateThreats(MoveList into) {
    addThreats(into, /* slow= */ false);
  }

  /**
   * Lists the moves that threaten to complete a line, and those that prepare several such threats.
   */
  @Override
  public void forcingMoves(MoveList into) {
    addThreats(into, /* slow= */ true);
  }

  private void addThreats(MoveList into, boolean slow) {
    if (addForcedMove(into)) {
      return;
    }
    Arrays.fill(chosen, 0);
    tally.addEmptyCells(mover(), 2, chosen);
    if (slow) {
      tally.addEmptyCells(mover(), 3, chosen);
      if (threats != null) {
        threats.keepDefences(1 - mover(), Cursor.UNLIMITED, chosen);
      }
    }
    for (int cell = nextChosen(0); cell >= 0; cell = nextChosen(cell + 1)) {
      if (!isForcing(cell)) {
        Bits.flip(chosen, 0, cell);
      }
    }
    forcing.addAll(mover(), chosen, into);
  }

  private boolean isForcing(int cell) {
    int prepared = tally.countThrough(mover(), 3, cell);
    return tally.countThrough(mover(), 2, cell) > 0
        || prepared > 1
        || (prepared == 1 && tally.countThrough(mover(), 4, cell) >= SUPPORTING_LINES);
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
      into.add(tally.firstEmpty(line));
    }
    return line != LineTally.NONE;
  }

  private int nextChosen(int cell) {
    return Bits.next(chosen, 0, chosen.length, cell);
  }
}
