package example.games;

import dev.noughts.core.Grid;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import java.util.Locale;

/**
 * A written position: its cells row by row from the top as X, O or -, then the side to move.
 *
 * @param cells X for the first player, O for the second, or {@link #EMPTY}, for each cell
 */
record Diagram(String cells, Player toMove) {
  static final char EMPTY = Grid.Square.EMPTY;

  /** Reads {@code count} cells and a side. Spaces, slashes and a remark after ";" are skipped. */
  static Diagram parse(String text, int count) {
    String marks = text.replaceAll("(?s);.*|[\\s/,]", "").toUpperCase(Locale.ROOT);
    if (!marks.matches("[-.XO]{" + count + "}[XO]")) {
      throw new NotationException(
          "Expected " + count + " cells as X, O or -, and then X or O for the side to move");
    }
    return new Diagram(marks.substring(0, count).replace('-', EMPTY), player(marks.charAt(count)));
  }

  static char mark(Player player) {
    return player == Player.FIRST ? 'X' : 'O';
  }

  static Player player(char mark) {
    return mark == 'X' ? Player.FIRST : Player.SECOND;
  }

  /** Returns what stands on a square, given each side's bitboard. */
  static char markAt(long first, long second, int square) {
    long bit = 1L << square;
    return (first & bit) != 0 ? 'X' : (second & bit) != 0 ? 'O' : EMPTY;
  }

  /** Writes the cells without a break. */
  String format() {
    return format(cells.length());
  }

  /** Writes the cells with a slash between rows. */
  String format(int columns) {
    String rows = cells.replaceAll(".{" + columns + "}(?=.)", "$0/");
    return rows.replace(EMPTY, '-') + " " + mark(toMove);
  }
}
