package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Grid;
import dev.noughts.variants.lines.Box;
import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tic-Tac-Toe in a cube, where any straight line from side to side wins, or in the misère game
 * loses. Immutable.
 *
 * <p>A position is written as its layers, split by {@code +}, and a move as {@code
 * layer,row,column}; the {@link Cell#board} of a move is its layer.
 */
public final class Qubic extends MarkGame {
  private Qubic(int size, boolean misere) {
    super(new Box(size, size, size, size, Box.Kind.PLAIN), misere);
  }

  /**
   * Returns the game in a cube of this side. The usual one is 4, with 76 lines.
   *
   * @throws IllegalArgumentException unless the size is from 3 to 7
   */
  public static Qubic ofSize(int size) {
    checkArgument(3 <= size && size <= 7, "The size must be from 3 to 7, not %s", size);
    return new Qubic(size, false);
  }

  /** Returns the game in the same cube in which a line loses. */
  public Qubic misere() {
    return new Qubic(rows(), true);
  }

  /** Returns whether a line loses. */
  public boolean isMisere() {
    return misere;
  }

  /** Returns the opening book of the usual cube. */
  @Override
  public Optional<URL> openingBookResource() {
    return Optional.ofNullable(Qubic.class.getResource("books/qubic.book"))
        .filter(unused -> rows() == 4 && !misere);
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
    return other instanceof Qubic that && misere == that.misere && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return Objects.hash(layout, misere);
  }

  @Override
  public String toString() {
    return (misere ? "Misère Qubic, " : "Qubic, ") + layout;
  }
}
