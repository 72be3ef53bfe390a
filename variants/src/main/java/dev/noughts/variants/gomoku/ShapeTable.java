package dev.noughts.variants.gomoku;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;

/**
 * A lookup table of the {@link Shape}s that X and O would make in the middle of a window. A window
 * is the cells on either side, two bits each as in {@link RotatedBitboards}. The table is filled
 * lazily. Threads may race to fill an entry, which is harmless because they write the same value.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class ShapeTable {
  private static final int LINE = 5;
  private static final int OWN = 1;
  private static final int BLOCKED = 3;
  private static final int LOW_BITS = 0x55555;

  private static final Supplier<ShapeTable> FREE = Suppliers.memoize(() -> new ShapeTable(false));
  private static final Supplier<ShapeTable> EXACT = Suppliers.memoize(() -> new ShapeTable(true));

  /** How many cells on each side matter. The exactly-five rule needs one more, to see overlines. */
  final int reach;

  private final boolean exact;

  // Entries are complemented, so that 0 means unknown.
  private final byte[] pairs;
  private final byte[] singles;

  private ShapeTable(boolean exact) {
    this.exact = exact;
    reach = exact ? LINE : LINE - 1;
    pairs = new byte[1 << (4 * reach)];
    singles = new byte[pairs.length];
  }

  static ShapeTable of(boolean exact) {
    return (exact ? EXACT : FREE).get();
  }

  /** Returns the ordinal of X's shape in the low four bits, and of O's in the next four. */
  int shapes(int window) {
    int known = pairs[window];
    return ~(known != 0 ? known : fill(window)) & 0xFF;
  }

  private int fill(int window) {
    int crosses = window & LOW_BITS;
    int noughts = (window >>> 1) & LOW_BITS;
    Shape ofX = shape(crosses | (noughts * BLOCKED));
    Shape ofO = shape(noughts | (crosses * BLOCKED));
    byte entry = (byte) ~(ofX.ordinal() | (ofO.ordinal() << 4));
    pairs[window] = entry;
    return entry;
  }

  /** Takes a window in which each cell is empty, {@link #OWN} or {@link #BLOCKED}. */
  private Shape shape(int window) {
    if (singles[window] == 0) {
      singles[window] =
          (byte) ~(isFive(window) ? Shape.FIVE : shapeFromNextMarks(window)).ordinal();
    }
    return Shape.of(~singles[window]);
  }

  private Shape shapeFromNextMarks(int window) {
    Shape best = Shape.DEAD;
    int ways = 0;
    for (int at = 0; at < 2 * reach; at++) {
      if (cell(window, at) == 0) {
        Shape next = shape(window | (OWN << (2 * at))).kind();
        ways = next == best ? ways + 1 : next.isAtLeast(best) ? 1 : ways;
        best = next.isAtLeast(best) ? next : best;
      }
    }
    return Shape.before(best, ways);
  }

  private boolean isFive(int window) {
    int run = 1;
    for (int at = reach; at < 2 * reach && cell(window, at) == OWN; at++) {
      run++;
    }
    for (int at = reach - 1; at >= 0 && cell(window, at) == OWN; at--) {
      run++;
    }
    return exact ? run == LINE : run >= LINE;
  }

  private static int cell(int window, int at) {
    return (window >>> (2 * at)) & 3;
  }
}
