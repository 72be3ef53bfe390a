package dev.noughts.variants.gomoku;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * What a model sees of five in a row. They are the same on a board of any size, and their numbers
 * must not change, since users' models rest on them.
 *
 * <p>Each side has a feature for each cell on which it would make a two or better: its {@link
 * ShapeCombination} there, and how much the other side wants that cell. It has one more for its
 * situation, which says which threats each side can make.
 */
public record PatternFeatures<B extends Board>(Box box, Function<B, Marks> marks)
    implements Features<B> {
  private static final int RIVALRIES = 4;
  private static final int SITUATIONS_START = ShapeCombination.COUNT * RIVALRIES;
  private static final int THREAT_BITS = 5;

  /** For a side's packed shapes, their combination and then how much it wants the cell, 0 to 3. */
  private static final char[] CODES = new char[1 << 16];

  static {
    int[] wants = new int[ShapeCombination.COUNT];
    Arrays.setAll(wants, combination -> rivalry(ShapeCombination.shapes(combination).get(0)));
    for (int shapes = 0; shapes < CODES.length; shapes++) {
      int combination = ShapeCombination.of(shapes);
      CODES[shapes] = (char) (combination * RIVALRIES + wants[combination]);
    }
  }

  private static int rivalry(Shape best) {
    return best.isAtLeast(Shape.FOUR)
        ? 3
        : best.isAtLeast(Shape.THREE) ? 2 : best.isAtLeast(Shape.BLOCKED_THREE) ? 1 : 0;
  }

  @Override
  public int count() {
    return SITUATIONS_START + (1 << (2 * THREAT_BITS));
  }

  @Override
  public void list(B board, Sink into) {
    Patterns patterns = new Patterns(box);
    patterns.moveTo(marks.apply(board));
    list(patterns, into);
  }

  static void list(Patterns patterns, Sink into) {
    for (int cell = 0; cell < patterns.cells; cell++) {
      int shapes = patterns.shapes(cell);
      replace(Player.FIRST, 0, shapes, into);
      replace(Player.SECOND, 0, swapped(shapes), into);
    }
    int crosses = threatsOf(patterns.threats(0));
    int noughts = threatsOf(patterns.threats(1));
    into.add(Player.FIRST, situation(crosses, noughts));
    into.add(Player.SECOND, situation(noughts, crosses));
  }

  /** Lists what the last mark has changed. */
  static void listChanges(Patterns patterns, Sink into) {
    for (int change = patterns.changeCount() - 1; change >= 0; change--) {
      int before = patterns.shapesBefore(change);
      int after = patterns.shapes(patterns.changedCell(change));
      replace(Player.FIRST, before, after, into);
      replace(Player.SECOND, swapped(before), swapped(after), into);
    }
    int crossesBefore = threatsOf(patterns.threatsBefore(0));
    int noughtsBefore = threatsOf(patterns.threatsBefore(1));
    int crosses = threatsOf(patterns.threats(0));
    int noughts = threatsOf(patterns.threats(1));
    if (crosses != crossesBefore || noughts != noughtsBefore) {
      into.remove(Player.FIRST, situation(crossesBefore, noughtsBefore));
      into.remove(Player.SECOND, situation(noughtsBefore, crossesBefore));
      into.add(Player.FIRST, situation(crosses, noughts));
      into.add(Player.SECOND, situation(noughts, crosses));
    }
  }

  /** Lists what a mark on this cell makes for one side, and takes from the other. */
  static void listMove(Patterns patterns, int cell, Sink into) {
    int shapes = patterns.shapes(cell);
    into.add(Player.FIRST, feature(shapes));
    into.add(Player.SECOND, feature(swapped(shapes)));
  }

  /** Takes a cell's shapes with the owner's in the low half. */
  private static void replace(Player owner, int before, int after, Sink into) {
    int old = Patterns.hasTwo(before & 0xFFFF) ? feature(before) : -1;
    int now = Patterns.hasTwo(after & 0xFFFF) ? feature(after) : -1;
    if (old != now) {
      if (old >= 0) {
        into.remove(owner, old);
      }
      if (now >= 0) {
        into.add(owner, now);
      }
    }
  }

  private static int feature(int shapes) {
    return (CODES[shapes & 0xFFFF] & -RIVALRIES) | (CODES[shapes >>> 16] & (RIVALRIES - 1));
  }

  private static int swapped(int shapes) {
    return Integer.rotateLeft(shapes, 16);
  }

  private static int situation(int own, int others) {
    return SITUATIONS_START + (own << THREAT_BITS) + others;
  }

  private static int threatsOf(long counts) {
    return Integer.signum(Patterns.count(counts, Threat.DOUBLE_THREE))
        | (Integer.signum(Patterns.count(counts, Threat.FOUR)) << 1)
        | (Integer.signum(Patterns.count(counts, Threat.LEADING_FOUR)) << 2)
        | (Integer.signum(Patterns.count(counts, Threat.FOUR_AND_THREE)) << 3)
        | (Integer.signum(Patterns.count(counts, Threat.OPEN_FOUR)) << 4);
  }

  /**
   * A combination is made of each pair of its shapes, and of its best one, two, three and four. A
   * situation is made of each pair of its threats.
   */
  @Override
  public List<?> factors(int feature) {
    List<Object> names = new ArrayList<>();
    if (feature >= SITUATIONS_START) {
      int[] threats = BitSet.valueOf(new long[] {feature - SITUATIONS_START}).stream().toArray();
      for (int i = 0; i < threats.length; i++) {
        for (int j = 0; j <= i; j++) {
          names.add(List.of(threats[j], threats[i]));
        }
      }
      return names;
    }
    List<Shape> shapes = ShapeCombination.shapes(feature / RIVALRIES);
    for (int i = 0; i < shapes.size(); i++) {
      names.add(List.of("best", shapes.subList(0, i + 1)));
      for (int j = 0; j < i; j++) {
        names.add(List.of(shapes.get(j), shapes.get(i)));
      }
    }
    names.add(List.of(shapes.subList(0, 1), feature % RIVALRIES));
    names.add(List.of(shapes.subList(0, 2), feature % RIVALRIES));
    return names;
  }
}
