package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.teaching.GomokuExplainer;
import dev.noughts.variants.teaching.LineExplainer;
import java.net.URL;
import java.util.Optional;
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

  private final StoneNotation notation;

  private Gomoku(Box box) {
    super(box, /* misere= */ false);
    notation = new StoneNotation(layout);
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
    return MoveSequence.isOne(text) ? notation.play(this, text) : super.parseBoard(text);
  }

  @Override
  public String formatMove(Cell move) {
    return notation.format(move);
  }

  @Override
  public Cell parseMove(TicTacToe.Position board, String text) {
    return notation.parse(text);
  }

  @Override
  public String movePrompt() {
    return StoneNotation.PROMPT;
  }

  @Override
  public Grid.Labels gridLabels() {
    return notation;
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.STONES;
  }

  /** Returns the proof that X wins the free-style game on 15×15. */
  @Override
  public Optional<URL> openingBookResource() {
    return Optional.ofNullable(Gomoku.class.getResource("books/gomoku.book"))
        .filter(unused -> rows() == 15 && !isExact());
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
