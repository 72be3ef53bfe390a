package dev.noughts.benchmarks;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.testing.Rehooked;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.positional.Theorem;
import java.util.Optional;
import java.util.Set;

/** Our games with some of their knowledge taken away. */
final class Stripped {
  private Stripped() {}

  /** Returns a game with its cursor, but no oracle and no sums. */
  static <B extends Board, M extends Move> Rehooked<B, M> toSearch(Rules<B, M> rules) {
    return Rehooked.plain(rules).withCursor(rules::newCursor);
  }

  /** Returns Tic-Tac-Toe with forced moves and move order, and only these theorems. */
  static Rules<TicTacToe.Position, Cell> ticTacToe(
      Box box, Set<Theorem> theorems, boolean symmetry) {
    LineSet lines = box.lines();
    LineView<TicTacToe.Position, Cell> view =
        new LineView<>(
            lines,
            symmetry ? lines.symmetries() : lines.symmetries().first(1),
            board -> Marks.parse(lines, board.toString().replace("/", "")),
            cell -> Cell.of(cell / box.columns() + 1, cell % box.columns() + 1));
    return Rehooked.plain(TicTacToe.of(box.rows(), box.columns(), box.lineLength()))
        .withCursor(() -> Optional.of(new MakerMakerCursor<>(view, theorems)));
  }
}
