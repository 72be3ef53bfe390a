package dev.noughts.variants.lines;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import dev.noughts.core.Player;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The winning lines of a positional game, as a hypergraph on cells numbered from 0. It assumes no
 * geometry. The arrays are shared for speed, and nothing writes to them.
 */
public final class LineSet {
  public static final int MAX_LENGTH = 20;

  /**
   * One winning line.
   *
   * @param spoilers the cells outside the line on which a side's own mark keeps the line from
   *     counting; under the exactly-five rule they are the two that would make an overline
   */
  public record Line(Set<Integer> cells, Set<Integer> spoilers) {}

  public final int cells;
  public final int longest;

  /** The cells of each line, in ascending order. */
  public final int[][] lines;

  /** For each cell, the lines through it. */
  public final int[][] linesThrough;

  public final int cellWords;
  public final int lineWords;

  /** {@link #lines} as {@link Bits}, {@link #cellWords} for each line. */
  public final long[] cellBits;

  /** {@link #linesThrough} as {@link Bits}, {@link #lineWords} for each cell. */
  public final long[] lineBits;

  /** The lines that each cell spoils, likewise. */
  public final long[] spoiledBits;

  /** For each cell, a score from 0 to 12 that grows with the number of lines around it. */
  public final int[] centrality;

  private final int[][] spoilers;
  private final Supplier<Symmetries> symmetries;
  private final @Nullable LineSet ofNoughts;

  /** Takes distinct lines, at least one, and a way to find their symmetries if they are needed. */
  public LineSet(int cells, Collection<Line> all, Supplier<Symmetries> symmetries) {
    this(cells, all, symmetries, null);
  }

  /**
   * Takes X's lines, and O's if they have other spoilers. Both list the same cells in one order.
   */
  LineSet(
      int cells,
      Collection<Line> all,
      Supplier<Symmetries> symmetries,
      @Nullable LineSet ofNoughts) {
    this.cells = cells;
    this.ofNoughts = ofNoughts;
    this.symmetries = Suppliers.memoize(symmetries::get);
    lines = all.stream().map(line -> sorted(line.cells)).toArray(int[][]::new);
    spoilers = all.stream().map(line -> sorted(line.spoilers)).toArray(int[][]::new);
    longest = Arrays.stream(lines).mapToInt(line -> line.length).max().orElseThrow();
    cellWords = Bits.words(cells);
    lineWords = Bits.words(lines.length);
    cellBits = new long[lines.length * cellWords];
    lineBits = new long[cells * lineWords];
    spoiledBits = new long[cells * lineWords];
    linesThrough = new int[cells][0];
    for (int line = 0; line < lines.length; line++) {
      for (int cell : lines[line]) {
        Bits.set(cellBits, line * cellWords, cell);
        Bits.set(lineBits, cell * lineWords, line);
        linesThrough[cell] = Ints.concat(linesThrough[cell], new int[] {line});
      }
      for (int cell : spoilers[line]) {
        Bits.set(spoiledBits, cell * lineWords, line);
      }
    }
    centrality = findCentrality();
  }

  public Symmetries symmetries() {
    return symmetries.get();
  }

  /** Returns the lines as they count for a player. */
  public LineSet of(Player player) {
    return player == Player.FIRST || ofNoughts == null ? this : ofNoughts;
  }

  /** Returns whether X plays under restrictions that O does not, as in Renju. */
  public boolean restrictsCrosses() {
    return ofNoughts != null;
  }

  public boolean hasSpoilers() {
    return Arrays.stream(spoilers).anyMatch(some -> some.length > 0);
  }

  /** Returns whether a set of cells fits in one {@code long}. */
  public boolean isSmall() {
    return cellWords == 1;
  }

  public CellSet noCells() {
    return CellSet.of(cells, cell -> false);
  }

  public boolean has(int line, int cell) {
    return Bits.get(cellBits, line * cellWords, cell);
  }

  public boolean hasLineThrough(CellSet marks, int cell) {
    for (int line : linesThrough[cell]) {
      if (isMade(line, marks)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the cells of each line that these marks make. */
  public List<int[]> linesIn(CellSet marks) {
    return IntStream.range(0, lines.length)
        .filter(line -> isMade(line, marks))
        .mapToObj(line -> lines[line])
        .toList();
  }

  /**
   * Returns whether a single mark can have completed all these lines, which is true if there are
   * none.
   */
  public static boolean oneMarkMakes(List<int[]> completed) {
    return completed.isEmpty()
        || Arrays.stream(completed.get(0))
            .anyMatch(cell -> completed.stream().allMatch(line -> Ints.contains(line, cell)));
  }

  private boolean isMade(int line, CellSet marks) {
    boolean filled = isSmall() ? (cellBits[line] & ~marks.mask()) == 0 : marks.hasAll(lines[line]);
    return filled && !isSpoilt(line, marks);
  }

  /** Returns whether a side with these marks has one on a spoiler of the line. */
  public boolean isSpoilt(int line, CellSet marks) {
    for (int cell : spoilers[line]) {
      if (marks.has(cell)) {
        return true;
      }
    }
    return false;
  }

  private int[] findCentrality() {
    int[] around = new int[cells];
    for (int[] line : lines) {
      int crossings = 0;
      for (int cell : line) {
        crossings += linesThrough[cell].length;
      }
      for (int cell : line) {
        around[cell] += crossings;
      }
    }
    int[] levels = Arrays.stream(around).distinct().sorted().toArray();
    Arrays.setAll(
        around, cell -> 12 * (Arrays.binarySearch(levels, around[cell]) + 1) / levels.length);
    return around;
  }

  private static int[] sorted(Set<Integer> cells) {
    int[] array = Ints.toArray(cells);
    Arrays.sort(array);
    return array;
  }
}
