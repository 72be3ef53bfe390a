package dev.noughts.benchmarks;

import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** 4×4 Notakto as a user might write it: a bitboard, safe moves first, and no hooks. */
final class PlainNotakto implements Rules<PlainNotakto.Marks, PlainNotakto.Mark> {
  record Marks(int bits, boolean dead) implements Board {
    @Override
    public Player toMove() {
      return Integer.bitCount(bits) % 2 == 0 ? Player.FIRST : Player.SECOND;
    }
  }

  record Mark(int bit) implements Move {}

  private static final int[] LINES = lines(4);

  /** Returns the rows, columns and two diagonals of a square board, as bitboards. */
  static int[] lines(int size) {
    int[] lines = new int[2 * size + 2];
    for (int cell = 0; cell < size * size; cell++) {
      int row = cell / size;
      int column = cell % size;
      lines[row] |= 1 << cell;
      lines[size + column] |= 1 << cell;
      lines[2 * size] |= row == column ? 1 << cell : 0;
      lines[2 * size + 1] |= row + column == size - 1 ? 1 << cell : 0;
    }
    return lines;
  }

  @Override
  public Marks initialBoard() {
    return new Marks(0, false);
  }

  @Override
  public List<Mark> legalMoves(Marks board) {
    List<Mark> moves = new ArrayList<>();
    int empty = board.dead ? 0 : ~board.bits & 0xFFFF;
    int killing = killing(board.bits);
    for (int cells : new int[] {empty & ~killing, empty & killing}) {
      for (int rest = cells; rest != 0; rest &= rest - 1) {
        moves.add(new Mark(Integer.lowestOneBit(rest)));
      }
    }
    return moves;
  }

  @Override
  public Marks apply(Marks board, Mark move) {
    if (board.dead || (board.bits & move.bit) != 0) {
      throw new IllegalMoveException("That square cannot be played");
    }
    return new Marks(board.bits | move.bit, (killing(board.bits) & move.bit) != 0);
  }

  @Override
  public Optional<Outcome> outcome(Marks board) {
    return board.dead ? Optional.of(Outcome.winFor(board.toMove())) : Optional.empty();
  }

  private static int killing(int bits) {
    int cells = 0;
    for (int line : LINES) {
      cells |= Integer.bitCount(line & ~bits) == 1 ? line & ~bits : 0;
    }
    return cells;
  }
}
