package dev.noughts.variants.positional;

import dev.noughts.core.search.MoveList;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.LineSet;
import java.util.Arrays;
import java.util.List;

/**
 * Orders moves by the live lines through their cells, weighting each line by the marks it still
 * needs.
 */
final class MoveOrdering {
  /**
   * The weights that give a move its score.
   *
   * @param own the weights of the mover's lines that need 1 mark, 2 marks and so on; past the end
   *     of the list, each weight is half the one before
   * @param others the same for the opponent's lines
   * @param threat the bonus for each immediate threat that the move makes
   * @param exchange a further bonus for each threat, as a percentage of how much the move's cell
   *     outscores the cell of the forced reply
   */
  record Weights(List<Integer> own, List<Integer> others, int threat, int exchange) {
    Weights(List<Integer> own, List<Integer> others) {
      this(own, others, 0, 0);
    }
  }

  private static final int MANY_LINES = 256;

  private final LineTally tally;
  private final int[] own;
  private final int[] others;
  private final int threat;
  private final int exchange;
  private final int[] weights;
  private final long[] threatening;

  MoveOrdering(LineTally tally, Weights given) {
    this.tally = tally;
    own = extended(given.own);
    others = extended(given.others);
    threat = given.threat;
    exchange = given.exchange;
    weights = new int[tally.lines.cells];
    threatening = new long[tally.lines.cellWords];
  }

  /** Lists a set of cells as moves, with the highest score first. */
  void addAll(int mover, long[] cells, MoveList into) {
    int count = 0;
    for (long word : cells) {
      count += Long.bitCount(word);
    }
    // It is faster to score a few cells one by one, and many cells in one pass over the lines.
    if (count * tally.lines.lineWords < tally.emptyCount()) {
      for (int cell = next(cells, 0); cell >= 0; cell = next(cells, cell + 1)) {
        into.add(cell, weightOf(mover, cell) + threatsOn(mover, cell));
      }
    } else {
      weighAll(mover);
      Arrays.fill(threatening, 0);
      tally.addEmptyCells(mover, 2, threatening);
      for (int cell = next(cells, 0); cell >= 0; cell = next(cells, cell + 1)) {
        into.add(
            cell, weights[cell] + (Bits.get(threatening, 0, cell) ? threatsOn(mover, cell) : 0));
      }
    }
  }

  private int weightOf(int mover, int cell) {
    return tally.lines.centrality[cell]
        + tally.weightThrough(mover, own, cell)
        + tally.weightThrough(1 - mover, others, cell);
  }

  private void weighAll(int mover) {
    System.arraycopy(tally.lines.centrality, 0, weights, 0, weights.length);
    tally.weigh(mover, own, weights);
    tally.weigh(1 - mover, others, weights);
  }

  private int threatsOn(int mover, int cell) {
    int gain = 0;
    LineSet lines = tally.lines;
    for (int word = 0; word < lines.lineWords && (threat | exchange) != 0; word++) {
      long through = tally.lines(mover, 2, word) & lines.lineBits[cell * lines.lineWords + word];
      for (; through != 0; through &= through - 1) {
        int line = (word << 6) + Bits.lowest(through);
        int reply = tally.firstEmpty(line) + tally.lastEmpty(line) - cell;
        gain += threat + exchange * (weightOf(mover, cell) - weightOf(mover, reply)) / 100;
      }
    }
    return gain;
  }

  /**
   * Extends the weights to every line length. On a large board, lines with no mark get no weight:
   * most lines are like that, and they say no more than centrality does.
   */
  private int[] extended(List<Integer> given) {
    LineSet lines = tally.lines;
    int[] byNeed = new int[lines.longest + (lines.lines.length > MANY_LINES ? 0 : 1)];
    for (int need = 1; need < byNeed.length; need++) {
      byNeed[need] = need <= given.size() ? given.get(need - 1) : (byNeed[need - 1] + 1) / 2;
    }
    return byNeed;
  }

  private static int next(long[] cells, int from) {
    return Bits.next(cells, 0, cells.length, from);
  }
}
