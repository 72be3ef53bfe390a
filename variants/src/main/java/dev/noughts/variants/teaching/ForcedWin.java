package dev.noughts.variants.teaching;

import com.google.common.collect.ImmutableList;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/**
 * Finds a win in which every move is a threat, which Gomoku calls a victory by continuous fours
 * (VCF). The solver's searches only say that there is one; a hint needs the moves, and the fewest,
 * so this search is breadth first.
 */
final class ForcedWin {
  /** A hint must come at once, so a win that is not among this many threats goes unmentioned. */
  private static final int BUDGET = 200;

  private record Line(Threats side, List<Integer> moves) {}

  private ForcedWin() {}

  /**
   * Returns the moves of a side that is to move and has no line to complete, up to its fork. The
   * list is empty if no win is found.
   */
  static List<Integer> of(Threats side) {
    Queue<Line> open = new ArrayDeque<>(List.of(new Line(side, List.of())));
    int tried = 0;
    while (!open.isEmpty() && tried < BUDGET) {
      Line line = open.remove();
      for (int cell : line.side.threatMakers()) {
        tried++;
        Threats after = line.side.with(cell);
        List<Integer> threats = after.wins();
        if (threats.isEmpty() || !after.opponent().wins().isEmpty()) {
          continue;
        }
        List<Integer> moves = ImmutableList.<Integer>builder().addAll(line.moves).add(cell).build();
        if (threats.size() > 1) {
          return moves;
        }
        open.add(new Line(after.blockedAt(threats.get(0)), moves));
      }
    }
    return List.of();
  }
}
