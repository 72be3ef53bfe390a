package dev.noughts.variants.gomoku;

import java.util.Arrays;
import java.util.List;

/**
 * Numbers the pairs of <i>forcing cells</i> that lie on one line, at most four steps apart. On a
 * forcing cell its owner would make a three or a four, and an attack goes on only while each such
 * move helps to make the next.
 *
 * <p>A link is its distance and its two <i>ends</i>. An end tells the cell's shape along the line
 * and its best shape across it. Where the threat runs along the line, the cell may become a block,
 * so the end also tells what the opponent would make there.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class Link {
  static final int REACH = 4;

  // The strengths of a shape: less than a two, a two, a blocked three, a three, and a four or more.
  private static final List<Shape> STRENGTHS =
      List.of(Shape.TWO, Shape.BLOCKED_THREE, Shape.THREE, Shape.FOUR);
  private static final int LEVELS = STRENGTHS.size() + 1;
  private static final int THREE = STRENGTHS.indexOf(Shape.THREE) + 1;

  /**
   * First come the ends with a threat across the line only: each lesser shape, by three or four.
   */
  private static final int QUIET_ENDS = 2 * Shape.THREE.ordinal();

  /** The others are a three or a four, by the strength across, and by the opponent's strength. */
  private static final int ENDS = QUIET_ENDS + 2 * LEVELS * LEVELS;

  static final int COUNT = REACH * triangle(ENDS);

  /** Marks an end that has a threat along the line. */
  private static final int THREAT = 0x80;

  private static final int THREATS = 0x80808080;

  /**
   * For a side's packed shapes, a byte for each direction: 1 more than its end if the opponent has
   * nothing there.
   */
  private static final int[] OWN_ENDS = new int[1 << 16];

  /** For a side's packed shapes, the best strength. */
  private static final byte[] BEST = new byte[OWN_ENDS.length];

  static {
    int[] strengths = new int[16];
    Arrays.setAll(
        strengths, shape -> (int) STRENGTHS.stream().filter(it -> shape >= it.ordinal()).count());
    for (int shapes = 0; shapes < BEST.length; shapes++) {
      BEST[shapes] = (byte) Math.max(strengths[shapes & 15], BEST[shapes >>> 4]);
      for (int direction = 0;
          direction < RotatedBitboards.DIRECTIONS && BEST[shapes] >= THREE;
          direction++) {
        int along = (shapes >>> (4 * direction)) & 15;
        int across = BEST[shapes & ~(15 << (4 * direction))];
        boolean threat = strengths[along] >= THREE;
        int end =
            threat
                ? QUIET_ENDS + LEVELS * (LEVELS * (strengths[along] - THREE) + across)
                : 2 * along + across - THREE;
        OWN_ENDS[shapes] |= ((end + 1) | (threat ? THREAT : 0)) << (8 * direction);
      }
    }
  }

  private Link() {}

  /**
   * Returns a side's four ends on a cell with these {@link Patterns#shapes}, or 0 if it is not
   * forcing.
   */
  static int ends(int side, int shapes) {
    int own = OWN_ENDS[(shapes >>> (16 * side)) & 0xFFFF];
    int rival = BEST[(shapes >>> (16 - 16 * side)) & 0xFFFF];
    return (own & ~THREATS) + ((own & THREATS) >>> 7) * rival;
  }

  /** Returns the number of the link between two forcing cells, given their {@link #ends}. */
  static int of(int ends, int otherEnds, int direction, int distance) {
    int one = ((ends >>> (8 * direction)) & 0xFF) - 1;
    int other = ((otherEnds >>> (8 * direction)) & 0xFF) - 1;
    return REACH * (triangle(Math.max(one, other)) + Math.min(one, other)) + distance - 1;
  }

  private static int triangle(int side) {
    return (side * (side + 1)) >> 1;
  }

  /**
   * A link is made of its ends together, of each with the distance, and of its ends' own shapes.
   */
  static List<?> factors(int link) {
    int pair = link / REACH;
    int high = (int) ((Math.sqrt(8.0 * pair + 1) - 1) / 2);
    int low = pair - triangle(high);
    int distance = link % REACH;
    return List.of(
        List.of("ends", high, low),
        List.of("end", high, low < QUIET_ENDS),
        List.of("end", low, high < QUIET_ENDS),
        List.of("along", along(high), along(low), distance),
        List.of("own", withoutRival(high), withoutRival(low)));
  }

  private static int along(int end) {
    return end < QUIET_ENDS ? end / 2 : QUIET_ENDS + (end - QUIET_ENDS) / (LEVELS * LEVELS);
  }

  private static int withoutRival(int end) {
    return end < QUIET_ENDS ? end : end - (end - QUIET_ENDS) % LEVELS;
  }
}
