package dev.noughts.variants.retrograde;

import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.CellSet;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The sweep of the positions that can follow from one board, with no use of symmetry.
 *
 * <p>A position's index has a bit for each marked cell, so a move only raises it. The index splits
 * into three parts:
 *
 * <pre>
 * | block | word in the block: 12 bits | bit in the word: 6 bits |
 * </pre>
 */
final class PlainSweep implements Sweep {
  private static final int BLOCK_BITS = 12;

  // Just under 32 MB, so that with its header a slab fills whole regions of the heap.
  private static final int SLAB_BLOCKS = 1023;

  private final ReducedBoard board;
  private final long[] forbidden;
  private final int wordBits;
  private final int blocks;
  private final long[][] slabs;
  private final boolean[] done;

  PlainSweep(ReducedBoard board) {
    this.board = board;
    forbidden = board.forbidden();
    wordBits = Math.min(board.bits() - ReducedBoard.WORD_BITS, BLOCK_BITS);
    blocks = 1 << (board.bits() - ReducedBoard.WORD_BITS - wordBits);
    slabs = new long[(blocks + SLAB_BLOCKS - 1) / SLAB_BLOCKS][0];
    done = new boolean[blocks];
  }

  @Override
  public long bytes() {
    return (1L << board.bits()) / Byte.SIZE;
  }

  /** Counts one node to solve each word, and a quarter of a node to allocate it. */
  @Override
  public long nodes() {
    long words = bytes() / Long.BYTES;
    return words + words / 4;
  }

  @Override
  public long nodesLeft(CellSet marks) {
    return board.covers(marks) ? blocksLeft(marks).count() << wordBits : Long.MAX_VALUE;
  }

  @Override
  public Value value(CellSet marks) {
    long index = board.indexOf(marks);
    if (!board.covers(marks) || !done[blockOf(index)]) {
      return Value.UNKNOWN;
    }
    int inBlock = (int) (index & ((1L << (ReducedBoard.WORD_BITS + wordBits)) - 1));
    return block(blockOf(index)).has(inBlock) ? Value.LOSS : Value.WIN;
  }

  @Override
  public void fill(CellSet marks, Budget budget) {
    int[] left = blocksLeft(marks).toArray();
    int[] lacking =
        Arrays.stream(left)
            .map(block -> block / SLAB_BLOCKS)
            .distinct()
            .filter(slab -> slabs[slab].length == 0)
            .toArray();
    budget.run(
        lacking.length, ((long) blocks << wordBits) / 4 / slabs.length, i -> makeSlab(lacking[i]));
    // Blocks with the same number of marks do not depend on each other.
    for (int count = Integer.numberOfTrailingZeros(blocks); count >= 0; count--) {
      int wanted = count;
      int[] layer =
          Arrays.stream(left).filter(block -> Integer.bitCount(block) == wanted).toArray();
      budget.run(
          layer.length,
          1L << wordBits,
          i -> {
            fillBlock(layer[i]);
            done[layer[i]] = true;
          });
    }
  }

  private IntStream blocksLeft(CellSet marks) {
    int first = blockOf(board.indexOf(marks)) & ~blockOf(board.passBit());
    return IntStream.range(first, blocks).filter(block -> (block & first) == first && !done[block]);
  }

  private int blockOf(long index) {
    return (int) (index >>> (ReducedBoard.WORD_BITS + wordBits));
  }

  private void makeSlab(int slab) {
    slabs[slab] = new long[Math.min(SLAB_BLOCKS, blocks - slab * SLAB_BLOCKS) << wordBits];
  }

  private void fillBlock(int number) {
    Block block = block(number);
    long blockMarks = (long) number << (ReducedBoard.WORD_BITS + wordBits);
    for (long line : forbidden) {
      long missing = line & ~blockMarks;
      if (missing == 0) {
        block.clear();
        return;
      } else if (missing < (long) Long.SIZE * block.words) {
        block.ruleOutLine((int) missing);
      }
    }
    for (int unmarked = ~number & (blocks - 1); unmarked != 0; unmarked &= unmarked - 1) {
      block.ruleOut(block(number | Integer.lowestOneBit(unmarked)));
    }
    block.solve();
  }

  private Block block(int number) {
    return new Block(
        slabs[number / SLAB_BLOCKS], (number % SLAB_BLOCKS) << wordBits, 1 << wordBits);
  }
}
