package dev.noughts.variants.gomoku;

/**
 * The {@link ShapeCombination}s of X in Renju. A sure foul counts as a bare double three, so that
 * it makes no four. A cell whose threat is {@link Threat#DOUBLE_THREE} is then likely to be
 * forbidden.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class RenjuCombinations {
  /** The combination of each packing of shapes. */
  static final char[] NUMBERS = new char[1 << 16];

  /** Whether a cell with these packed shapes may be forbidden. */
  private static final boolean[] SUSPECT = new boolean[1 << 16];

  static {
    int foul = ShapeCombination.of(Shape.THREE.ordinal() * 0x11);
    int five = ShapeCombination.of(Shape.FIVE.ordinal());
    for (int packed = 0; packed < NUMBERS.length; packed++) {
      boolean wins = count(packed, Shape.FIVE, Shape.FIVE) > 0;
      boolean sure =
          count(packed, Shape.FOUL, Shape.FOUL) > 0
              || count(packed, Shape.FOUR, Shape.OPEN_FOUR) > 1;
      NUMBERS[packed] = (char) (wins ? five : sure ? foul : ShapeCombination.of(packed));
      SUSPECT[packed] = !wins && (sure || count(packed, Shape.THREE, Shape.WIDE_THREE) > 1);
    }
  }

  private RenjuCombinations() {}

  /** Takes X's packed shapes. */
  static boolean mayBeForbidden(int shapes) {
    return SUSPECT[shapes];
  }

  private static int count(int packed, Shape from, Shape to) {
    int count = 0;
    for (int rest = packed; rest != 0; rest >>>= 4) {
      count += from.ordinal() <= (rest & 15) && (rest & 15) <= to.ordinal() ? 1 : 0;
    }
    return count;
  }
}
