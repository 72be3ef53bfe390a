package dev.noughts.variants.retrograde;

import com.google.common.math.IntMath;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.Bits;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves one chunk of a {@link SymmetricTable} from the two layers that its moves lead to.
 *
 * <p>A move on a diagonal stays within its block, and one on a middle cell within its class. A move
 * on an outer cell looks up the class that it leads to, and reads that class through the symmetry
 * that maps the new pattern to the one that is kept.
 */
final class ChunkSolver {
  private static final int WORDS_PER_TASK = 1 << 14;

  private final SymmetricTable table;
  private final DiagonalSymmetries symmetries;
  private final RankedPatterns middlePatterns;
  private final Chunk chunk;
  private final long[] words;
  private final long[][] afterOuterMove;
  private final long[] afterMiddleMove;
  private final int[] middles;
  private final int blockWords;
  private final int classWords;
  private final int classesPerTask;
  private final boolean[] tasksDone;

  /**
   * Takes the array to fill, all the chunks of the layer with one more outer mark, and the chunk
   * with one more middle mark. Where there is no such layer, nothing is read.
   */
  ChunkSolver(
      SymmetricTable table,
      Chunk chunk,
      long[] words,
      List<long[]> afterOuterMove,
      long[] afterMiddleMove) {
    this.table = table;
    this.chunk = chunk;
    this.words = words;
    this.afterOuterMove = afterOuterMove.toArray(long[][]::new);
    this.afterMiddleMove = afterMiddleMove;
    symmetries = table.diagonalSymmetries();
    middlePatterns = table.middlePatterns();
    middles = middlePatterns.with(chunk.layer().middle());
    blockWords = table.blockWords;
    classWords = table.classWords(chunk.layer());
    classesPerTask = Math.max(1, WORDS_PER_TASK / classWords);
    tasksDone =
        new boolean[IntMath.divide(table.classesIn(chunk), classesPerTask, RoundingMode.UP)];
  }

  /** Returns the solved words. If the budget runs out, the next call goes on from there. */
  long[] solve(Budget budget) {
    int[] left = IntStream.range(0, tasksDone.length).filter(task -> !tasksDone[task]).toArray();
    budget.run(
        left.length,
        table.nodes(List.of(chunk)) / tasksDone.length,
        i -> {
          Worker worker = new Worker();
          int end = Math.min((left[i] + 1) * classesPerTask, table.classesIn(chunk));
          for (int index = left[i] * classesPerTask; index < end; index++) {
            worker.solveClass(index);
          }
          tasksDone[left[i]] = true;
        });
    return words;
  }

  /** One thread's working space. */
  private final class Worker {
    private final PatternOrbits.Images images = table.classes().new Images();
    private final int batchBlocks =
        Math.min(middles.length, BlockPermutation.MAX_WORDS / blockWords);
    private final long[] read = new long[batchBlocks * blockWords];
    private final long[] toExchange = new long[read.length];
    private final int[] symmetryOfMove = new int[table.outer.size() - chunk.layer().outer()];
    private final int[] classAfterMove = new int[symmetryOfMove.length];

    void solveClass(int index) {
      int first = chunk.index() * table.classesPerChunk();
      int pattern = table.classes().pattern(chunk.layer().outer(), first + index);
      listOuterMoves(pattern);
      for (int rank = 0; rank < middles.length; rank += batchBlocks) {
        int blocks = Math.min(batchBlocks, middles.length - rank);
        int start = index * classWords + rank * blockWords;
        Arrays.fill(words, start, start + blocks * blockWords, 0);
        ruleOutOuterMoves(start, rank, blocks);
        for (int i = 0; i < blocks; i++) {
          Block block = new Block(words, start + i * blockWords, blockWords);
          ruleOutLines(block, pattern, middles[rank + i]);
          ruleOutMiddleMoves(block, index, middles[rank + i]);
          block.solve();
        }
      }
    }

    private void listOuterMoves(int pattern) {
      images.moveTo(pattern);
      int empty = ~pattern;
      for (int move = 0; move < symmetryOfMove.length; move++, empty &= empty - 1) {
        int least = images.leastWith(Bits.lowest(empty));
        symmetryOfMove[move] = PatternOrbits.symmetryOf(least);
        classAfterMove[move] = table.classes().indexOf(PatternOrbits.patternOf(least));
      }
    }

    private void ruleOutOuterMoves(int start, int firstRank, int blocks) {
      int length = blocks * blockWords;
      Arrays.fill(toExchange, 0);
      for (int move = 0; move < symmetryOfMove.length; move++) {
        int symmetry = symmetryOfMove[move];
        long[] next = afterOuterMove[classAfterMove[move] / table.classesPerChunk()];
        int from = classAfterMove[move] % table.classesPerChunk() * classWords;
        for (int i = 0; i < blocks; i++) {
          int rank = middlePatterns.rankOfImage(middles[firstRank + i], symmetry);
          System.arraycopy(next, from + rank * blockWords, read, i * blockWords, blockWords);
        }
        if (symmetries.exchanges(symmetry)) {
          symmetries.withoutExchange(symmetry).or(read, length, toExchange, 0);
        } else {
          symmetries.withoutExchange(symmetry).or(read, length, words, start);
        }
      }
      symmetries.exchange.or(toExchange, length, words, start);
    }

    private void ruleOutLines(Block block, int pattern, int onMiddle) {
      for (int line = 0; line < table.outer.lines.length; line++) {
        if (((table.outer.lines[line] & ~pattern) | (table.middle.lines[line] & ~onMiddle)) == 0) {
          block.ruleOutLine(table.diagonals.lines[line]);
        }
      }
    }

    private void ruleOutMiddleMoves(Block block, int index, int onMiddle) {
      int empty = ~onMiddle & ((1 << table.middle.size()) - 1);
      for (; empty != 0; empty &= empty - 1) {
        int first = index * middlePatterns.with(chunk.layer().middle() + 1).length;
        int rank = middlePatterns.rank(onMiddle | Integer.lowestOneBit(empty));
        block.ruleOut(new Block(afterMiddleMove, (first + rank) * blockWords, blockWords));
      }
    }
  }
}
