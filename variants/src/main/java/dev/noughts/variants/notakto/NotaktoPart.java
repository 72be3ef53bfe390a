package dev.noughts.variants.notakto;

import dev.noughts.core.search.Part;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * A live board of at most 64 cells as one part of a disjunctive sum, reduced by symmetry.
 *
 * @param symmetries the board's lines and symmetries, compared by identity
 * @param marks a bit for each marked cell
 */
public record NotaktoPart(SmallBoard symmetries, long marks) implements Part {
  private static final Part DEAD = List::of;

  public static NotaktoPart of(SmallBoard symmetries, CellSet marks) {
    return new NotaktoPart(symmetries, symmetries.canonical(marks.mask()));
  }

  @Override
  public List<Part> options() {
    long empty = symmetries.emptyCells(marks);
    long killing = symmetries.completingCells(marks);
    long[] images = symmetries.images(marks);
    long[] scratch = new long[images.length];
    List<Part> options = new ArrayList<>(Long.bitCount(empty));
    if (killing != 0) {
      options.add(DEAD);
    }
    for (long safe = empty & ~killing; safe != 0; safe &= safe - 1) {
      options.add(
          new NotaktoPart(symmetries, symmetries.imagesWith(images, Bits.lowest(safe), scratch)));
    }
    return options;
  }
}
