package dev.noughts.variants.teaching;

import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/**
 * The immediate wins and forks that one side would have if it were to move.
 *
 * @param placement decides which cells may be marked
 */
record Threats(LineSet lines, PlacementRule placement, CellSet own, CellSet other) {
  Threats opponent() {
    return new Threats(lines, placement, /* own= */ other, /* other= */ own);
  }

  /** Returns this side's threats after it has marked a cell. */
  Threats with(int cell) {
    return new Threats(lines, placement, own.with(cell), other);
  }

  /** Returns the cells that complete a line. */
  List<Integer> wins() {
    return playableOnLinesLacking(1).stream()
        .filter(cell -> lines.hasLineThrough(own.with(cell), cell))
        .toList();
  }

  /**
   * Returns the cells that make two threats at once, and leave the opponent no line to complete.
   */
  List<Integer> forks() {
    return playableOnLinesLacking(2).stream()
        .filter(cell -> with(cell).wins().size() > 1 && with(cell).opponent().wins().isEmpty())
        .toList();
  }

  private Set<Integer> playableOnLinesLacking(int count) {
    IntPredicate empty = cell -> !own.has(cell) && !other.has(cell);
    Set<Integer> cells = new TreeSet<>();
    for (int[] line : lines.lines) {
      if (lacking(line) == count) {
        Arrays.stream(line)
            .filter(empty)
            .filter(cell -> placement.allows(cell, empty))
            .forEach(cells::add);
      }
    }
    return cells;
  }

  /** Returns how many marks a line lacks, or -1 if the opponent has blocked it. */
  private int lacking(int[] line) {
    int count = 0;
    for (int cell : line) {
      if (other.has(cell)) {
        return -1;
      }
      count += own.has(cell) ? 0 : 1;
    }
    return count;
  }
}
