package dev.noughts.benchmarks;

import com.fathzer.games.HashProvider;
import com.fathzer.games.MoveGenerator;
import com.fathzer.games.Status;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Tic-Tac-Toe or Notakto for games-core, with bitboards and exact symmetry-canonical keys. It
 * offers only a win or a forced block where there is one, and no suicidal move while there is a
 * safe one.
 */
final class PeerBoard implements MoveGenerator<Integer>, HashProvider {
  private final int size;
  private final boolean notakto;
  private final int[] lines;
  private final int[] byLineCount;
  private final int[][] symmetries = new int[8][];
  private final long[] images = new long[8];
  private final int[] marks = new int[2];
  private final int[] played;
  private int ply;

  PeerBoard(int size, boolean notakto) {
    this.size = size;
    this.notakto = notakto;
    lines = PlainNotakto.lines(size);
    played = new int[cells()];
    ToIntFunction<Integer> linesThrough =
        cell -> (int) Arrays.stream(lines).filter(line -> (line & (1 << cell)) != 0).count();
    byLineCount =
        IntStream.range(0, cells())
            .boxed()
            .sorted(Comparator.comparingInt(linesThrough).reversed())
            .mapToInt(cell -> cell)
            .toArray();
    Arrays.setAll(
        symmetries,
        flips -> IntStream.range(0, cells()).map(cell -> flipped(cell, flips)).toArray());
  }

  private int flipped(int cell, int flips) {
    int row = (flips & 1) == 0 ? cell / size : size - 1 - cell / size;
    int column = (flips & 2) == 0 ? cell % size : size - 1 - cell % size;
    return flips < 4 ? row * size + column : column * size + row;
  }

  int cells() {
    return size * size;
  }

  @Override
  public boolean isWhiteToMove() {
    return ply % 2 == 0;
  }

  @Override
  public boolean makeMove(Integer move, MoveConfidence confidence) {
    toggle(move);
    played[ply++] = move;
    return true;
  }

  @Override
  public void unmakeMove() {
    toggle(played[--ply]);
  }

  private void toggle(int cell) {
    int side = side(ply);
    marks[side] ^= 1 << cell;
    for (int s = 0; s < images.length; s++) {
      images[s] ^= 1L << (symmetries[s][cell] + 32 * side);
    }
  }

  @Override
  public List<Integer> getMoves() {
    int empty = ~(marks[0] | marks[1]) & ((1 << cells()) - 1);
    int own = completing(side(ply)) & empty;
    int urgent = notakto ? 0 : own != 0 ? own : completing(side(ply + 1)) & empty;
    int wanted =
        urgent != 0
            ? Integer.lowestOneBit(urgent)
            : own == empty ? Integer.lowestOneBit(own) : empty & ~own;
    List<Integer> moves = new ArrayList<>(Integer.bitCount(wanted));
    for (int cell : byLineCount) {
      if ((wanted & (1 << cell)) != 0) {
        moves.add(cell);
      }
    }
    return moves;
  }

  private int completing(int side) {
    int cells = 0;
    for (int line : lines) {
      cells |= Integer.bitCount(line & ~marks[side]) == 1 ? line & ~marks[side] : 0;
    }
    return cells;
  }

  @Override
  public Status getContextualStatus() {
    for (int line : lines) {
      if ((line & ~marks[side(ply + 1)]) == 0) {
        return isWhiteToMove() == notakto ? Status.WHITE_WON : Status.BLACK_WON;
      }
    }
    return ply == cells() ? Status.DRAW : Status.PLAYING;
  }

  @Override
  public Status getEndGameStatus() {
    return getContextualStatus();
  }

  @Override
  public long getHashKey() {
    // One-to-one, and spread out because the table uses the key as its index.
    long key = (Longs.min(images) + 1) * 0x9E3779B97F4A7C15L;
    return key ^ (key >>> 32);
  }

  @Override
  public PeerBoard fork() {
    PeerBoard copy = new PeerBoard(size, notakto);
    Arrays.stream(played, 0, ply).forEach(move -> copy.makeMove(move, MoveConfidence.LEGAL));
    return copy;
  }

  private int side(int atPly) {
    return notakto ? 0 : atPly % 2;
  }
}
