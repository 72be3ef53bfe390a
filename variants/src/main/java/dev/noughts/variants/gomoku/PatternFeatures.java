package dev.noughts.variants.gomoku;

import com.google.common.base.Suppliers;
import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a model sees of five in a row. They are the same on a board of any size, and their numbers
 * must not change, since users' models rest on them.
 *
 * <p>Each side has a feature for each cell on which it would make a two or better: its {@link
 * ShapeCombination} there, and how much the other side wants that cell. It has one more for its
 * situation, which says which threats each side can make. The {@link Link}s follow. Renju has none;
 * there X has features of its own, which follow O's.
 */
public final class PatternFeatures<B extends Board> implements Features<B> {
  static final int NONE = -1;
  private static final int RIVALRIES = 4;
  private static final int SITUATIONS_START = ShapeCombination.COUNT * RIVALRIES;
  private static final int THREAT_BITS = 5;
  private static final int COUNT = SITUATIONS_START + (1 << (2 * THREAT_BITS));
  static final int FIRST_LINK = COUNT;

  /** For a side's packed shapes, their combination and then how much it wants the cell, 0 to 3. */
  private static final char[] CODES = codes(ShapeCombination.numbers(), 0, threat -> true);

  private static final Supplier<char[]> RENJU_CODES =
      Suppliers.memoize(
          () -> codes(RenjuCombinations.NUMBERS, COUNT, it -> it != Threat.DOUBLE_THREE));

  private final Box box;
  private final Function<B, Marks> marks;
  private final char[] crossCodes;
  private final int firstOfCrosses;

  public PatternFeatures(Box box, Function<B, Marks> marks) {
    this.box = box;
    this.marks = marks;
    crossCodes = box.kind() == Box.Kind.RENJU ? RENJU_CODES.get() : CODES;
    firstOfCrosses = box.kind() == Box.Kind.RENJU ? COUNT : 0;
  }

  private static char[] codes(char[] combinations, int first, Predicate<Threat> allowed) {
    int[] wants = new int[ShapeCombination.COUNT];
    Arrays.setAll(
        wants,
        it ->
            allowed.test(ShapeCombination.threat(it))
                ? rivalry(ShapeCombination.shapes(it).get(0))
                : 0);
    char[] codes = new char[combinations.length];
    for (int shapes = 0; shapes < codes.length; shapes++) {
      codes[shapes] =
          (char) (first + combinations[shapes] * RIVALRIES + wants[combinations[shapes]]);
    }
    return codes;
  }

  private static int rivalry(Shape best) {
    return best.isAtLeast(Shape.FOUR)
        ? 3
        : best.isAtLeast(Shape.THREE) ? 2 : best.isAtLeast(Shape.BLOCKED_THREE) ? 1 : 0;
  }

  @Override
  public int count() {
    return COUNT + (hasLinks() ? Link.COUNT : firstOfCrosses);
  }

  @Override
  public Set<Integer> earlierCounts() {
    return hasLinks() ? Set.of(FIRST_LINK) : Set.of();
  }

  private boolean hasLinks() {
    return box.kind() != Box.Kind.RENJU;
  }

  @Override
  public void list(B board, Sink into) {
    Patterns patterns = new Patterns(box);
    patterns.moveTo(marks.apply(board));
    list(patterns, into);
    if (hasLinks()) {
      new LinkFeatures(patterns, box.columns()).list(into);
    }
  }

  /** Lists all but the links. */
  void list(Patterns patterns, Sink into) {
    for (int cell = 0; cell < patterns.cells; cell++) {
      replace(0, patterns.shapes(cell), into);
    }
    int crosses = threatsOf(patterns.threats(0));
    int noughts = threatsOf(patterns.threats(1));
    into.add(Player.FIRST, firstOfCrosses + situation(crosses, noughts));
    into.add(Player.SECOND, situation(noughts, crosses));
  }

  /** Lists what the last mark has changed. */
  void listChanges(Patterns patterns, Sink into) {
    for (int change = patterns.changeCount() - 1; change >= 0; change--) {
      replace(patterns.shapesBefore(change), patterns.shapes(patterns.changedCell(change)), into);
    }
    int crossesBefore = threatsOf(patterns.threatsBefore(0));
    int noughtsBefore = threatsOf(patterns.threatsBefore(1));
    int crosses = threatsOf(patterns.threats(0));
    int noughts = threatsOf(patterns.threats(1));
    if (crosses != crossesBefore || noughts != noughtsBefore) {
      into.remove(Player.FIRST, firstOfCrosses + situation(crossesBefore, noughtsBefore));
      into.remove(Player.SECOND, situation(noughtsBefore, crossesBefore));
      into.add(Player.FIRST, firstOfCrosses + situation(crosses, noughts));
      into.add(Player.SECOND, situation(noughts, crosses));
    }
  }

  /** Lists what a mark on this cell makes for one side, and takes from the other. */
  void listMove(Patterns patterns, int cell, Sink into) {
    int shapes = patterns.shapes(cell);
    int crosses = crossCodes[shapes & 0xFFFF];
    int noughts = CODES[shapes >>> 16];
    into.add(Player.FIRST, feature(crosses, noughts));
    into.add(Player.SECOND, feature(noughts, crosses));
  }

  /** Lists the change in the features of a cell whose shapes have changed. */
  private void replace(int before, int after, Sink into) {
    if (Patterns.hasTwo(before | after)) {
      int oldCrosses = crossCodes[before & 0xFFFF];
      int oldNoughts = CODES[before >>> 16];
      int crosses = crossCodes[after & 0xFFFF];
      int noughts = CODES[after >>> 16];
      replace(
          Player.FIRST,
          Patterns.hasTwo(before & 0xFFFF) ? feature(oldCrosses, oldNoughts) : NONE,
          Patterns.hasTwo(after & 0xFFFF) ? feature(crosses, noughts) : NONE,
          into);
      replace(
          Player.SECOND,
          Patterns.hasTwo(before >>> 16) ? feature(oldNoughts, oldCrosses) : NONE,
          Patterns.hasTwo(after >>> 16) ? feature(noughts, crosses) : NONE,
          into);
    }
  }

  static void replace(Player owner, int old, int now, Sink into) {
    if (old != now) {
      if (old != NONE) {
        into.remove(owner, old);
      }
      if (now != NONE) {
        into.add(owner, now);
      }
    }
  }

  /** Joins the owner's combination to how much the other side wants the cell. */
  private static int feature(int ownCode, int othersCode) {
    return (ownCode & -RIVALRIES) | (othersCode & (RIVALRIES - 1));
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
   * situation is made of each pair of its threats. In Renju each of these is there twice: for both
   * sides together, and for the feature's own.
   */
  @Override
  public List<?> factors(int feature) {
    if (hasLinks() && feature >= FIRST_LINK) {
      return Link.factors(feature - FIRST_LINK);
    }
    List<Object> shared = parts(feature % COUNT);
    return firstOfCrosses == 0
        ? shared
        : shared.stream().flatMap(it -> Stream.of(it, Map.entry(feature / COUNT, it))).toList();
  }

  private static List<Object> parts(int feature) {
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

  @Override
  public boolean servesAllOptions() {
    return true;
  }
}
