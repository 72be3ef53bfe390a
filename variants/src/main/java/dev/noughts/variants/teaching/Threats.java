package dev.noughts.variants.teaching;

import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.ThreatSpaceSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** Returns this side's threats after the opponent has marked a cell. */
  Threats blockedAt(int cell) {
    return new Threats(lines, placement, own, other.with(cell));
  }

  /** Returns the cells that complete a line. */
  List<Integer> wins() {
    return completing().filter(this::isPlayable).toList();
  }

  /** Returns the cells that would complete a line, but may not be marked yet. */
  List<Integer> waiting() {
    return completing().filter(cell -> !isPlayable(cell)).toList();
  }

  /** Returns the cells that make a fork, and leave the opponent no line to complete. */
  List<Integer> forks() {
    return threatMakers().stream()
        .filter(cell -> with(cell).isFork() && with(cell).opponent().wins().isEmpty())
        .toList();
  }

  /**
   * Returns whether one block is not enough. Either there are two threats, or under gravity the
   * block uncovers another.
   */
  boolean isFork() {
    List<Integer> wins = wins();
    return wins.size() > 1 || (wins.size() == 1 && !blockedAt(wins.get(0)).wins().isEmpty());
  }

  /** Returns the cells that may make a threat. Any move may uncover one that is waiting. */
  List<Integer> threatMakers() {
    return waiting().isEmpty()
        ? emptyOnLinesLacking(2).stream().filter(this::isPlayable).toList()
        : playable();
  }

  List<Integer> playable() {
    return IntStream.range(0, lines.cells)
        .filter(cell -> isEmpty(cell) && isPlayable(cell))
        .boxed()
        .toList();
  }

  /** Returns the marks of each line that lacks only this cell. */
  List<List<Integer>> marksCompletedBy(int cell) {
    return Arrays.stream(lines.linesThrough[cell])
        .mapToObj(line -> lines.lines[line])
        .filter(line -> lacking(line) == 1)
        .map(line -> Arrays.stream(line).filter(own::has).boxed().toList())
        .toList();
  }

  private Stream<Integer> completing() {
    return emptyOnLinesLacking(1).stream()
        .filter(cell -> lines.hasLineThrough(own.with(cell), cell));
  }

  private Set<Integer> emptyOnLinesLacking(int count) {
    Set<Integer> cells = new TreeSet<>();
    for (int[] line : lines.lines) {
      if (lacking(line) == count) {
        Arrays.stream(line).filter(this::isEmpty).forEach(cells::add);
      }
    }
    return cells;
  }

  private boolean isEmpty(int cell) {
    return !own.has(cell) && !other.has(cell);
  }

  private boolean isPlayable(int cell) {
    return placement.allows(cell, this::isEmpty);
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

  /**
   * Returns the moves of a win in which each is a threat, up to its fork; or none. Any empty cell
   * must be playable.
   */
  List<Integer> winByThreats() {
    return ThreatSpaceSearch.shortestWin(lines, own, other);
  }
}
