package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.teaching.GomokuExplainer;
import dev.noughts.variants.teaching.LineExplainer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Five in a row. X is {@link Player#FIRST}, and five or more adjacent marks win; in the {@link
 * #exact} game only five do. Immutable.
 *
 * <p>A move is written as {@code h8}: the column's letter, {@code i} included, and the row counted
 * from the bottom. A {@link Cell} counts its rows from the top, as in the other games. A position
 * is written as its rows from the top, and can also be read from its moves, as in {@code h8i9i7}.
 */
public final class Gomoku extends MarkGame {
  private static final int LINE = 5;
  private static final Pattern MOVE = Pattern.compile("([a-z])([0-9]{1,9})");

  private final int size;

  private Gomoku(Box box) {
    super(box);
    this.size = box.rows();
  }

  /**
   * Returns the free-style game on a square board. The usual size is 15.
   *
   * @throws IllegalArgumentException unless the size is from 5 to 20
   */
  public static Gomoku ofSize(int size) {
    checkArgument(
        LINE <= size && size <= Box.MAX_SIDE, "The size must be from 5 to 20, not %s", size);
    return new Gomoku(Box.rectangle(size, size, LINE));
  }

  /**
   * Returns the game on the same board in which a row longer than five is legal and does nothing.
   */
  public Gomoku exact() {
    return new Gomoku(layout.box().with(Box.Kind.EXACT));
  }

  /** Returns whether only a row of exactly five wins. */
  public boolean isExact() {
    return layout.box().kind() == Box.Kind.EXACT;
  }

  /** Reads a position from its rows or its moves, and refuses one that no game reaches. */
  @Override
  public TicTacToe.Position parseBoard(String text) {
    return MoveSequence.isOne(text)
        ? MoveSequence.play(this, text, "(?<=[0-9])(?=[^0-9])")
        : super.parseBoard(text);
  }

  @Override
  public String formatMove(Cell move) {
    return gridLabels().column(move.column() - 1) + gridLabels().row(move.row() - 1);
  }

  @Override
  public Cell parseMove(TicTacToe.Position board, String text) {
    Typos.requireAscii(text);
    Matcher move = MOVE.matcher(Ascii.toLowerCase(Layout.FILLER.removeFrom(text)));
    if (!move.matches()) {
      throw new NotationException("Expected " + movePrompt() + ", such as c4");
    }
    int row = size + 1 - Integer.parseInt(move.group(2));
    return layout.onBoard(Cell.of(row, move.group(1).charAt(0) - 'a' + 1));
  }

  @Override
  public String movePrompt() {
    return "a column letter and row";
  }

  @Override
  public Grid.Labels gridLabels() {
    return new Grid.Labels() {
      @Override
      public String column(int column) {
        return Character.toString('a' + column);
      }

      @Override
      public String row(int row) {
        return String.valueOf(size - row);
      }
    };
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.STONES;
  }

  @Override
  LineExplainer explainer(TicTacToe.Position board) {
    return new GomokuExplainer(lines, marksOf(board), cell -> formatMove(layout.cell(cell)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Gomoku that && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return layout.hashCode();
  }

  @Override
  public String toString() {
    return "Gomoku, " + layout;
  }
}
