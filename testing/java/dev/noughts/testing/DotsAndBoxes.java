package dev.noughts.testing;

import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Dots and Boxes: whoever completes a box scores it and moves again, so turns do not alternate. */
public record DotsAndBoxes(int rows, int columns)
    implements Rules<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> {
  /** The edges drawn, as bits, and by how many boxes the first player leads. */
  public record Sheet(int drawn, int lead, Player toMove) implements Board {}

  /** The level edges come first, row by row, and then the upright ones. */
  public record Edge(int index) implements Move {}

  @Override
  public Sheet initialBoard() {
    return new Sheet(0, 0, Player.FIRST);
  }

  @Override
  public List<Edge> legalMoves(Sheet board) {
    return IntStream.range(0, edges())
        .filter(i -> (board.drawn & (1 << i)) == 0)
        .mapToObj(Edge::new)
        .toList();
  }

  @Override
  public Sheet apply(Sheet board, Edge move) {
    int drawn = board.drawn | (1 << move.index);
    if (drawn == board.drawn) {
      throw new IllegalMoveException("That edge is drawn");
    }
    int scored = boxes(drawn) - boxes(board.drawn);
    int lead = board.lead + (board.toMove == Player.FIRST ? scored : -scored);
    return new Sheet(drawn, lead, scored > 0 ? board.toMove : board.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Sheet board) {
    if (Integer.bitCount(board.drawn) < edges()) {
      return Optional.empty();
    }
    return Optional.of(
        board.lead == 0 ? Outcome.DRAW : board.lead > 0 ? Outcome.FIRST_WINS : Outcome.SECOND_WINS);
  }

  @Override
  public int estimate(Sheet board) {
    return board.toMove == Player.FIRST ? board.lead : -board.lead;
  }

  private int edges() {
    return 2 * rows * columns + rows + columns;
  }

  private int boxes(int drawn) {
    int count = 0;
    for (int box = 0; box < rows * columns; box++) {
      int left = (rows + 1) * columns + box + box / columns;
      int sides = (1 << box) | (1 << (box + columns)) | (3 << left);
      count += (drawn & sides) == sides ? 1 : 0;
    }
    return count;
  }
}
