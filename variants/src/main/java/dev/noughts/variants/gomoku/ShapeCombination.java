package dev.noughts.variants.gomoku;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Numbers the combinations of four {@link Shape}s that can meet on a cell, one from each direction,
 * without regard to their order. Combination 0 is dead in every direction.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class ShapeCombination {
  static final int COUNT = 2380;

  private static final int SHAPES = Shape.FIVE.ordinal() + 1;
  private static final char[] PACKED = new char[COUNT];
  private static final char[] NUMBERS = new char[1 << 16];
  private static final Threat[] THREATS = new Threat[COUNT];

  static {
    char combination = 0;
    for (int a = 0; a < SHAPES; a++) {
      for (int b = 0; b <= a; b++) {
        for (int c = 0; c <= b; c++) {
          for (int d = 0; d <= c; d++, combination++) {
            PACKED[combination] = (char) (a | (b << 4) | (c << 8) | (d << 12));
            THREATS[combination] = Threat.of(Shape.of(a), Shape.of(b));
            numberEachOrder(PACKED[combination], 4, 0, combination);
          }
        }
      }
    }
  }

  private ShapeCombination() {}

  /** Returns a combination's shapes, the strongest first. */
  static List<Shape> shapes(int combination) {
    return IntStream.range(0, 4)
        .mapToObj(i -> Shape.of((PACKED[combination] >>> (4 * i)) & 15))
        .toList();
  }

  /** Returns the combination of four shapes, whose ordinals are packed in four bits each. */
  static int of(int packed) {
    return NUMBERS[packed];
  }

  /** Returns what {@link #of} does for each packing of shapes. Nothing may write to it. */
  static char[] numbers() {
    return NUMBERS;
  }

  static Threat threat(int combination) {
    return THREATS[combination];
  }

  private static void numberEachOrder(int rest, int count, int chosen, char combination) {
    if (count == 0) {
      NUMBERS[chosen] = combination;
    }
    for (int shift = 0; shift < 4 * count; shift += 4) {
      int others = (rest & ((1 << shift) - 1)) | ((rest >>> (shift + 4)) << shift);
      numberEachOrder(others, count - 1, (chosen << 4) | ((rest >>> shift) & 15), combination);
    }
  }
}
