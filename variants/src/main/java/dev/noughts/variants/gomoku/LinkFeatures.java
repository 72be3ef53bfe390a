package dev.noughts.variants.gomoku;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import dev.noughts.variants.lines.Bits;
import java.util.Arrays;

/**
 * Lists the {@link Link}s of the position that some patterns hold, or those that its last mark has
 * changed.
 */
final class LinkFeatures {
  /**
   * Cells are also numbered in rows this wide, so that a difference tells a step, as in chess's
   * 0x88.
   */
  private static final int WIDE_ROW = 32;

  private static final int[] WIDE_STEPS = {1, WIDE_ROW, WIDE_ROW + 1, WIDE_ROW - 1};

  // For the difference between two wide numbers.
  private static final byte[] DIRECTIONS = new byte[Link.REACH * (WIDE_ROW + 1) + 1];
  private static final byte[] DISTANCES = new byte[DIRECTIONS.length];

  static {
    for (byte direction = 0; direction < WIDE_STEPS.length; direction++) {
      for (byte distance = 1; distance <= Link.REACH; distance++) {
        DIRECTIONS[distance * WIDE_STEPS[direction]] = direction;
        DISTANCES[distance * WIDE_STEPS[direction]] = distance;
      }
    }
  }

  private final Patterns patterns;
  private final int words;
  private final int[] wideNumbers;

  /** For each cell, the set of cells that it may be linked to. */
  private final long[] inLine;

  private final int[] shapesBefore;
  private final long[] changed;

  /** The forcing cells whose links are still to be listed. */
  private final long[] open;

  LinkFeatures(Patterns patterns, int columns) {
    this.patterns = patterns;
    words = Bits.words(patterns.cells);
    wideNumbers = new int[patterns.cells];
    Arrays.setAll(wideNumbers, cell -> WIDE_ROW * (cell / columns) + cell % columns);
    inLine = new long[patterns.cells * words];
    for (int cell = 0; cell < patterns.cells; cell++) {
      for (int other = cell - 1;
          other >= 0 && difference(cell, other) < DISTANCES.length;
          other--) {
        if (DISTANCES[difference(cell, other)] > 0) {
          Bits.set(inLine, cell * words, other);
          Bits.set(inLine, other * words, cell);
        }
      }
    }
    shapesBefore = new int[patterns.cells];
    changed = new long[words];
    open = new long[words];
  }

  void list(Features.Sink into) {
    Arrays.fill(shapesBefore, 0);
    Arrays.fill(changed, -1L);
    for (int side = 0; side < 2; side++) {
      for (int word = 0; word < words; word++) {
        open[word] = patterns.forcingCells(side, word);
      }
      replaceLinks(side, into);
    }
  }

  void listChanges(Features.Sink into) {
    patterns.copyShapes(shapesBefore);
    Arrays.fill(changed, 0);
    for (int change = patterns.changeCount() - 1; change >= 0; change--) {
      shapesBefore[patterns.changedCell(change)] = patterns.shapesBefore(change);
      Bits.set(changed, 0, patterns.changedCell(change));
    }
    for (int side = 0; side < 2; side++) {
      for (int word = 0; word < words; word++) {
        open[word] = patterns.forcingCells(side, word) | patterns.forcingCellsBefore(side, word);
      }
      replaceLinks(side, into);
    }
  }

  private void replaceLinks(int side, Features.Sink into) {
    for (int word = 0; word < words; word++) {
      for (long rest = open[word] & changed[word]; rest != 0; rest &= rest - 1) {
        replaceLinksOf(Long.SIZE * word + Bits.lowest(rest), side, into);
      }
    }
  }

  /**
   * Lists the change in each link from a cell to an open one, unless the cell's ends are as before.
   */
  private void replaceLinksOf(int cell, int side, Features.Sink into) {
    int before = Link.ends(side, shapesBefore[cell]);
    int after = Link.ends(side, patterns.shapes(cell));
    if (before == after) {
      return;
    }
    Bits.clear(open, 0, cell);
    Player owner = side == 0 ? Player.FIRST : Player.SECOND;
    for (int word = 0; word < words; word++) {
      for (long rest = open[word] & inLine[cell * words + word]; rest != 0; rest &= rest - 1) {
        int other = Long.SIZE * word + Bits.lowest(rest);
        int difference = difference(cell, other);
        PatternFeatures.replace(
            owner,
            feature(before, Link.ends(side, shapesBefore[other]), difference),
            feature(after, Link.ends(side, patterns.shapes(other)), difference),
            into);
      }
    }
  }

  private int difference(int cell, int other) {
    return Math.abs(wideNumbers[cell] - wideNumbers[other]);
  }

  private static int feature(int ends, int otherEnds, int difference) {
    return ends == 0 || otherEnds == 0
        ? PatternFeatures.NONE
        : PatternFeatures.FIRST_LINK
            + Link.of(ends, otherEnds, DIRECTIONS[difference], DISTANCES[difference]);
  }
}
