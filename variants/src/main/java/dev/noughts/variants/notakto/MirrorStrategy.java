package dev.noughts.variants.notakto;

import dev.noughts.core.Value;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * The pairing strategy by which the second player wins on one Notakto board whose size is a
 * multiple of 4.
 *
 * <p>Swap rows 1 and 2, 3 and 4, and so on; swap the columns likewise, then reverse them. This
 * pairs the cells, maps lines to lines, and never pairs two cells of one line. So if the marks are
 * all paired, the partner of a safe move is safe too, and the player who always answers on the
 * partner never runs out of safe moves.
 */
public final class MirrorStrategy {
  private MirrorStrategy() {}

  public static boolean suits(Box box) {
    return box.hasFullLines() && box.rows() % 4 == 0;
  }

  public static int partner(Box box, int cell) {
    int size = box.rows();
    return ((cell / size) ^ 1) * size + (size - 1 - ((cell % size) ^ 1));
  }

  /** Returns the marks whose partners are empty. */
  public static List<Integer> unpaired(Box box, CellSet marks) {
    List<Integer> unpaired = new ArrayList<>();
    for (int cell = marks.next(0); cell >= 0; cell = marks.next(cell + 1)) {
      if (!marks.has(partner(box, cell))) {
        unpaired.add(cell);
      }
    }
    return unpaired;
  }

  /** Returns LOSS if every mark of a live board is paired, WIN if all but one are, else UNKNOWN. */
  static Value value(Box box, CellSet marks) {
    if (!suits(box)) {
      return Value.UNKNOWN;
    }
    int unpaired = unpaired(box, marks).size();
    return unpaired == 0 ? Value.LOSS : unpaired == 1 ? Value.WIN : Value.UNKNOWN;
  }
}
