package dev.noughts.variants;

import dev.noughts.core.search.Part;
import java.util.ArrayList;
import java.util.List;

/**
 * A live board of at most 64 cells as a part of a sum, in its least image.
 *
 * @param symmetries those of the board's geometry; compared by identity
 * @param marks a bit for each marked cell
 */
record NotaktoPart(LineSymmetries symmetries, long marks) implements Part {
  private static final Part DEAD = List::of;

  static NotaktoPart of(LineSymmetries symmetries, CellSet marks) {
    return new NotaktoPart(symmetries, symmetries.canonical(marks.mask()));
  }

  @Override
  public List<Part> options() {
    Geometry geometry = symmetries.geometry;
    long killing = geometry.completingCells(marks);
    long[] images = symmetries.images(marks);
    List<Part> options = new ArrayList<>(geometry.cells - Long.bitCount(marks));
    if (killing != 0) {
      options.add(DEAD);
    }
    for (long safe = geometry.allCells() & ~marks & ~killing; safe != 0; safe &= safe - 1) {
      options.add(new NotaktoPart(symmetries, symmetries.canonicalWith(images, Bits.lowest(safe))));
    }
    return options;
  }
}
