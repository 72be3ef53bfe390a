package dev.noughts.cli.screen;

import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;

/** Moves the cursor to the one move of its column, where a player chooses columns, not squares. */
final class ColumnSnap {
  private ColumnSnap() {}

  /**
   * Returns whether the cursor should snap in a game's present position. Every empty square that
   * the game has offered so far must have rested on the floor or on a piece, and at least one must
   * have had room above it. One position alone cannot tell: Tic-Tac-Toe with only its top row free
   * looks just like Connect Four.
   */
  static <B extends Board, M extends Move> boolean suits(
      NotatedRules<B, M> rules, Game<B, M> game) {
    boolean hasFallen = false;
    Game<B, M> earlier = game;
    for (int played = game.moves().size(); played >= 0; played--) {
      Grid<M> grid = rules.grid(earlier.board()).orElseThrow();
      List<Spot> offered =
          Spot.all(grid)
              .filter(it -> it.in(grid).move().isPresent() && isEmpty(grid, it.row(), it.column()))
              .toList();
      if (grid.panels().size() > 1
          || offered.stream().anyMatch(it -> isEmpty(grid, it.row() + 1, it.column()))) {
        return false;
      }
      hasFallen |= offered.stream().anyMatch(it -> isEmpty(grid, it.row() - 1, it.column()));
      earlier = played > 0 ? earlier.undo() : earlier;
    }
    return hasFallen;
  }

  /**
   * Returns the only square that can be chosen in the column of {@code spot}, or else that spot.
   */
  static Spot snap(Spot spot, Grid<?> grid, Selection<?> selection) {
    List<Spot> choices =
        Spot.all(grid).filter(it -> it.column() == spot.column() && selection.takes(it)).toList();
    return choices.size() == 1 ? choices.get(0) : spot;
  }

  private static boolean isEmpty(Grid<?> grid, int row, int column) {
    return 0 <= row && row < grid.rows() && grid.square(0, row, column).mark() == Grid.Square.EMPTY;
  }
}
