package dev.noughts.cli.web;

import dev.noughts.cli.report.Spot;
import dev.noughts.core.Board;
import dev.noughts.core.Cells;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.variants.opening.Pie;
import dev.noughts.variants.opening.Swap2;
import java.util.OptionalInt;

/** Reads the points of each side off a position, in the kinds of game that show them. */
final class Score {
  private Score() {}

  static <B extends Board> OptionalInt of(NotatedRules<B, ?> rules, B board, Player player) {
    if (!(rules instanceof ScoredRules)) {
      return OptionalInt.empty();
    }
    Player side = Swap2.sideOf(player, board);
    Board plain = board instanceof Pie.Position<?> pie ? pie.inner() : board;
    if (plain instanceof Cells cells) {
      return OptionalInt.of(cells.score(side));
    }
    return rules
        .grid(board)
        .map(grid -> onGrid(grid, rules.gridStyle(), side == Player.FIRST))
        .orElse(OptionalInt.empty());
  }

  private static OptionalInt onGrid(Grid<?> grid, GridStyle style, boolean first) {
    if (style == GridStyle.PITS) {
      // The first player has the lower row, and each row ends with its store.
      return grid.panels().get(Math.max(0, grid.panels().size() / (first ? 1 : 2) - 1)).count();
    }
    return style == GridStyle.DISCS
        ? OptionalInt.of(
            (int) Spot.all(grid).filter(it -> it.in(grid).mark() == (first ? 'X' : 'O')).count())
        : OptionalInt.empty();
  }
}
