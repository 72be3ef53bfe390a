package dev.noughts.variants.gomoku;

import com.google.common.base.Suppliers;
import dev.noughts.variants.gomoku.ShapeRule.Overline;
import dev.noughts.variants.lines.Box;
import java.util.function.Supplier;

/**
 * A lookup table of the {@link Shape}s that X and O would make in the middle of a window. A window
 * is the cells on either side, two bits each as in {@link RotatedBitboards}. The table is filled
 * lazily. Threads may race to fill an entry, which is harmless because they write the same value.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class ShapeTable {
  private static final int LOW_BITS = 0x55555;

  private static final Supplier<ShapeTable> FREE = lazily(Overline.WINS, Overline.WINS);
  private static final Supplier<ShapeTable> EXACT = lazily(Overline.IS_VOID, Overline.IS_VOID);
  private static final Supplier<ShapeTable> RENJU = lazily(Overline.IS_FOUL, Overline.WINS);

  /** How many cells on each side matter. It takes one more to see an overline. */
  final int reach;

  private final ShapeRule ofCrosses;
  private final ShapeRule ofNoughts;

  // Entries are complemented, so that 0 means unknown.
  private final byte[] pairs;

  private ShapeTable(Overline forCrosses, Overline forNoughts) {
    reach = forCrosses == Overline.WINS ? ShapeRule.LINE - 1 : ShapeRule.LINE;
    ofCrosses = new ShapeRule(forCrosses, reach);
    ofNoughts = forNoughts == forCrosses ? ofCrosses : new ShapeRule(forNoughts, reach);
    pairs = new byte[1 << (4 * reach)];
  }

  private static Supplier<ShapeTable> lazily(Overline forCrosses, Overline forNoughts) {
    return Suppliers.memoize(() -> new ShapeTable(forCrosses, forNoughts));
  }

  static ShapeTable of(Box.Kind kind) {
    return (kind == Box.Kind.RENJU ? RENJU : kind == Box.Kind.EXACT ? EXACT : FREE).get();
  }

  /** Returns the ordinal of X's shape in the low four bits, and of O's in the next four. */
  int shapes(int window) {
    int known = pairs[window];
    return ~(known != 0 ? known : fill(window)) & 0xFF;
  }

  private int fill(int window) {
    int crosses = window & LOW_BITS;
    int noughts = (window >>> 1) & LOW_BITS;
    Shape ofX = ofCrosses.shape(crosses | (noughts * ShapeRule.BLOCKED));
    Shape ofO = ofNoughts.shape(noughts | (crosses * ShapeRule.BLOCKED));
    byte entry = (byte) ~(ofX.ordinal() | (ofO.ordinal() << 4));
    pairs[window] = entry;
    return entry;
  }
}
