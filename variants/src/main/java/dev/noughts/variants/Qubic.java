package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Grid;
import dev.noughts.variants.lines.Box;
import java.net.URL;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tic-Tac-Toe in a cube, where any straight line from side to side wins. Immutable.
 *
 * <p>A position is written as its layers, split by {@code +}, and a move as {@code
 * layer,row,column}; the {@link Cell#board} of a move is its layer.
 */
public final class Qubic extends MarkGame {
  private Qubic(int size) {
    super(new Box(size, size, size, size, Box.Kind.PLAIN));
  }

  /**
   * Returns the game in a cube of this side. The usual one is 4, with 76 lines.
   *
   * @throws IllegalArgumentException unless the size is 3 or 4
   */
  public static Qubic ofSize(int size) {
    checkArgument(size == 3 || size == 4, "The size must be 3 or 4, not %s", size);
    return new Qubic(size);
  }

  /** Returns the opening book of the usual cube. */
  @Override
  public Optional<URL> openingBookResource() {
    return Optional.ofNullable(Qubic.class.getResource("books/qubic.book"))
        .filter(unused -> layout.box().rows() == 4);
  }

  @Override
  public Grid.Labels gridLabels() {
    return new Grid.Labels() {
      @Override
      public String panel(int panel) {
        return "Layer " + (panel + 1);
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Qubic that && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return layout.hashCode();
  }

  @Override
  public String toString() {
    return "Qubic, " + layout;
  }
}
