package dev.noughts.variants.gomoku;

/** Works out, and remembers, the {@link Shape} that one side would make in a window's middle. */
@SuppressWarnings("EnumOrdinal") // Ordinals are the packed form.
final class ShapeRule {
  /** What six or more in a row do. */
  enum Overline {
    WINS,
    IS_VOID,
    IS_FOUL
  }

  static final int LINE = 5;
  static final int OWN = 1;
  static final int BLOCKED = 3;

  private final Overline overline;
  private final int reach;

  // Entries are complemented, so that 0 means unknown.
  private final byte[] known;

  ShapeRule(Overline overline, int reach) {
    this.overline = overline;
    this.reach = reach;
    known = new byte[1 << (4 * reach)];
  }

  /** Takes a window in which each cell is empty, {@link #OWN} or {@link #BLOCKED}. */
  Shape shape(int window) {
    if (known[window] == 0) {
      known[window] = (byte) ~find(window).ordinal();
    }
    return Shape.of(~known[window]);
  }

  private Shape find(int window) {
    int run = runThroughTheMiddle(window);
    if (run == LINE || (run > LINE && overline == Overline.WINS)) {
      return Shape.FIVE;
    }
    Shape shape = shapeFromNextMarks(window);
    boolean twoFours = shape == Shape.OPEN_FOUR && run < LINE - 1;
    return overline == Overline.IS_FOUL && (run > LINE || twoFours) ? Shape.FOUL : shape;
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

  private int runThroughTheMiddle(int window) {
    int run = 1;
    for (int at = reach; at < 2 * reach && cell(window, at) == OWN; at++) {
      run++;
    }
    for (int at = reach - 1; at >= 0 && cell(window, at) == OWN; at--) {
      run++;
    }
    return run;
  }

  private static int cell(int window, int at) {
    return (window >>> (2 * at)) & 3;
  }
}
