package dev.noughts.variants.retrograde;

import com.google.common.base.Suppliers;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The sweep of a whole square board, reduced by its symmetries.
 *
 * <p>The symmetries never exchange a cell on a diagonal with a cell off the diagonals. So the table
 * keeps one pattern of the off-diagonal cells from each orbit, with a {@link Block} over the
 * diagonal cells. A move on a diagonal stays within the block. Any other move looks up the orbit
 * that it leads to, and reads that block through the symmetry that maps the new pattern to its
 * representative.
 */
final class SymmetricSweep implements Sweep {
  /**
   * Each word is permuted about a dozen times, so it costs as much as this many words of a plain
   * sweep.
   */
  private static final int NODES_PER_WORD = 5;

  private static final int CLASSES_PER_TASK = 256;

  private final CellGroup diagonals;
  private final CellGroup others;
  private final int words;
  private final long classCount;
  private final int[] linesOnDiagonals;
  private final int[] linesOnOthers;
  private final Supplier<PatternOrbits> classes;
  private final Supplier<BlockPermutation[]> permutations;

  /** For each number of marks off the diagonals, the blocks of its classes. */
  private final long[][] layers;

  /** The layer to fill next; those above it are done. */
  private int layer;

  private boolean[] tasksDone = {};

  /** Takes a board that this sweep {@link #suits}. */
  SymmetricSweep(Box box, LineSet lines) {
    int size = box.rows();
    // One diagonal takes the bits within a word, so half of the symmetries move no bit between
    // words.
    int[] diagonal =
        IntStream.concat(
                IntStream.range(0, size).map(row -> row * size + row),
                IntStream.range(0, size).map(row -> row * size + size - 1 - row))
            .distinct()
            .toArray();
    int[] rest =
        IntStream.range(0, lines.cells).filter(it -> !Ints.contains(diagonal, it)).toArray();
    diagonals = new CellGroup(diagonal, lines.symmetries());
    others = new CellGroup(rest, lines.symmetries());
    words = 1 << (diagonals.size() - ReducedBoard.WORD_BITS);
    classCount = PatternOrbits.count(others.symmetries);
    linesOnDiagonals = Arrays.stream(lines.cellBits).mapToInt(diagonals::bitsOf).toArray();
    linesOnOthers = Arrays.stream(lines.cellBits).mapToInt(others::bitsOf).toArray();
    classes = Suppliers.memoize(() -> new PatternOrbits(others.symmetries));
    permutations =
        Suppliers.memoize(
            () ->
                Arrays.stream(diagonals.symmetries)
                    .map(BlockPermutation::new)
                    .toArray(BlockPermutation[]::new));
    layers = new long[others.size() + 1][0];
    layer = others.size();
  }

  /** Returns whether the diagonals fill a word, and the other cells fit {@link PatternOrbits}. */
  static boolean suits(Box box) {
    return box.hasFullLines() && 4 <= box.rows() && box.rows() <= 6;
  }

  @Override
  public long bytes() {
    return classCount * words * Long.BYTES;
  }

  @Override
  public long nodes() {
    return classCount * words * (NODES_PER_WORD + 1);
  }

  @Override
  public long nodesLeft(CellSet marks) {
    return layer == others.size()
        ? nodes()
        : IntStream.rangeClosed(layerOf(marks), layer).mapToLong(classes.get()::size).sum()
            * words
            * NODES_PER_WORD;
  }

  @Override
  public Value value(CellSet marks) {
    if (layerOf(marks) <= layer) {
      return Value.UNKNOWN;
    }
    int least = classes.get().new Images().leastOf(others.bitsOf(marks.mask()));
    int position = diagonals.imageOf(marks.mask(), PatternOrbits.symmetryOf(least));
    return blockOf(PatternOrbits.patternOf(least)).has(position) ? Value.LOSS : Value.WIN;
  }

  @Override
  public void fill(CellSet marks, Budget budget) {
    while (!classes.get().areListed()) {
      budget.run(
          1, (long) CLASSES_PER_TASK * words, unused -> classes.get().list(CLASSES_PER_TASK));
    }
    for (; layer >= layerOf(marks); layer--) {
      fillLayer(budget);
    }
  }

  private int layerOf(CellSet marks) {
    return Integer.bitCount(others.bitsOf(marks.mask()));
  }

  private void fillLayer(Budget budget) {
    int size = classes.get().size(layer);
    if (layers[layer].length == 0) {
      layers[layer] = new long[size * words];
      tasksDone = new boolean[IntMath.divide(size, CLASSES_PER_TASK, RoundingMode.UP)];
    }
    int[] left = IntStream.range(0, tasksDone.length).filter(task -> !tasksDone[task]).toArray();
    budget.run(
        left.length,
        (long) size * words * NODES_PER_WORD / tasksDone.length,
        i -> {
          int first = left[i] * CLASSES_PER_TASK;
          fillBlocks(first, Math.min(first + CLASSES_PER_TASK, size));
          tasksDone[left[i]] = true;
        });
  }

  private void fillBlocks(int first, int end) {
    PatternOrbits.Images images = classes.get().new Images();
    long[] scratch = new long[words];
    for (int index = first; index < end; index++) {
      Block block = new Block(layers[layer], index * words, words);
      int pattern = classes.get().pattern(layer, index);
      ruleOutLines(block, pattern);
      ruleOutMoves(block, pattern, images, scratch);
      block.solve();
    }
  }

  private void ruleOutLines(Block block, int pattern) {
    for (int line = 0; line < linesOnOthers.length; line++) {
      if ((linesOnOthers[line] & ~pattern) == 0) {
        block.ruleOutLine(linesOnDiagonals[line]);
      }
    }
  }

  private void ruleOutMoves(Block block, int pattern, PatternOrbits.Images images, long[] scratch) {
    images.moveTo(pattern);
    for (int empty = ~pattern & ((1 << others.size()) - 1); empty != 0; empty &= empty - 1) {
      int least = images.leastWith(Bits.lowest(empty));
      Block next = blockOf(PatternOrbits.patternOf(least));
      permutations.get()[PatternOrbits.symmetryOf(least)].ruleOut(block, next, scratch);
    }
  }

  private Block blockOf(int pattern) {
    return new Block(
        layers[Integer.bitCount(pattern)], classes.get().indexOf(pattern) * words, words);
  }
}
