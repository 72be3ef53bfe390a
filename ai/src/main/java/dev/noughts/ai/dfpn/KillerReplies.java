package dev.noughts.ai.dfpn;

import dev.noughts.ai.table.Table;
import dev.noughts.core.search.MoveList;
import java.util.Arrays;

/**
 * The attacker's moves that have won, by the moves that came before them. Most defences fall to the
 * same attack as their siblings, so trying these first replays a proof in place of finding it
 * again, much as Kawano's simulation does.
 */
final class KillerReplies {
  private static final int ANY = Integer.MIN_VALUE;

  private final int[] moves = new int[1 << 12];

  KillerReplies() {
    Arrays.fill(moves, ANY);
  }

  void record(int attack, int defence, int reply) {
    moves[slotOf(attack, defence)] = reply;
    moves[slotOf(attack, ANY)] = reply;
  }

  /** Returns the index of the move that won after this defence or else after another, or -1. */
  int indexIn(MoveList list, int attack, int defence) {
    int exact = moves[slotOf(attack, defence)];
    int general = moves[slotOf(attack, ANY)];
    int found = -1;
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i) == exact) {
        return i;
      }
      found = list.get(i) == general ? i : found;
    }
    return found;
  }

  private int slotOf(int attack, int defence) {
    return (int) Table.hash(attack, defence) & (moves.length - 1);
  }
}
