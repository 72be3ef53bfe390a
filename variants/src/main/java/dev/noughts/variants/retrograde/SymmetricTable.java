package dev.noughts.variants.retrograde;

import com.google.common.base.Suppliers;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.LineSet;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Where each position of a square board has its bit, in a table that is reduced by symmetry.
 *
 * <p>The symmetries never mix three kinds of cell: those on the diagonals, the other cells of the
 * middle row and column, and the outer ones that remain. The table keeps one pattern of the outer
 * cells from each class. For each pattern of the middle cells, a class has a {@link Block} over the
 * diagonals. A board of even size has no middle cells.
 */
final class SymmetricTable {
  /** The place of one position. */
  record Place(Chunk chunk, int bit) {
    boolean isSetIn(long[] words) {
      return Bits.get(words, 0, bit);
    }
  }

  /** Just under 64 MB, so that with its header a chunk fills whole regions of the heap. */
  static final int CHUNK_WORDS = (1 << 23) - 8;

  /** Each word is permuted about a dozen times, so it costs this many words of a plain sweep. */
  static final int NODES_PER_WORD = 5;

  private static final int CLASSES_LISTED_PER_TASK = 256;

  final int size;
  final CellGroup diagonals;
  final CellGroup middle;
  final CellGroup outer;
  final int blockWords;

  private final long classCount;
  private final int classesPerChunk;
  private final Supplier<PatternOrbits> classes;
  private final Supplier<RankedPatterns> middlePatterns;
  private final Supplier<DiagonalSymmetries> diagonalSymmetries;

  /** Takes a board that this table {@link #suits}, and the most words for a chunk. */
  SymmetricTable(Box box, LineSet lines, int chunkWords) {
    size = box.rows();
    int[] onDiagonals = diagonalCells(size);
    int[] rest =
        IntStream.range(0, lines.cells).filter(it -> !Ints.contains(onDiagonals, it)).toArray();
    diagonals = new CellGroup(onDiagonals, lines);
    middle = new CellGroup(Arrays.stream(rest).filter(this::isMiddle).toArray(), lines);
    outer = new CellGroup(Arrays.stream(rest).filter(it -> !isMiddle(it)).toArray(), lines);
    blockWords = 1 << (diagonals.size() - ReducedBoard.WORD_BITS);
    classCount = PatternOrbits.count(outer.symmetries);
    classesPerChunk = Math.max(1, chunkWords / classWords(new Layer(0, middle.size() / 2)));
    classes = Suppliers.memoize(() -> new PatternOrbits(outer.symmetries));
    middlePatterns = Suppliers.memoize(() -> new RankedPatterns(middle.symmetries));
    diagonalSymmetries = Suppliers.memoize(() -> new DiagonalSymmetries(diagonals));
  }

  /** Returns whether the diagonals fill a word, and the outer cells fit {@link PatternOrbits}. */
  static boolean suits(Box box) {
    return box.hasFullLines() && 4 <= box.rows() && box.rows() <= 7;
  }

  /** Lists one diagonal, then the other, and last the centre, which no symmetry moves. */
  private static int[] diagonalCells(int size) {
    int[] rows = IntStream.range(0, size).filter(row -> 2 * row != size - 1).toArray();
    return Ints.concat(
        Arrays.stream(rows).map(row -> row * size + row).toArray(),
        Arrays.stream(rows).map(row -> row * size + size - 1 - row).toArray(),
        size % 2 == 1 ? new int[] {size * size / 2} : new int[0]);
  }

  private boolean isMiddle(int cell) {
    return 2 * (cell / size) == size - 1 || 2 * (cell % size) == size - 1;
  }

  /** Returns the size of the whole table. */
  long words() {
    return (classCount << middle.size()) * blockWords;
  }

  /** Returns the words that one class has in a layer. */
  int classWords(Layer layer) {
    return IntMath.binomial(middle.size(), layer.middle()) * blockWords;
  }

  Layer layerOf(long marks) {
    return new Layer(Integer.bitCount(outer.bitsOf(marks)), Integer.bitCount(middle.bitsOf(marks)));
  }

  RankedPatterns middlePatterns() {
    return middlePatterns.get();
  }

  DiagonalSymmetries diagonalSymmetries() {
    return diagonalSymmetries.get();
  }

  /** Lists the classes, which all the methods below need. */
  void listClasses(Budget budget) {
    while (!classes().areListed()) {
      budget.run(
          1,
          (long) CLASSES_LISTED_PER_TASK * blockWords,
          unused -> classes().list(CLASSES_LISTED_PER_TASK));
    }
  }

  PatternOrbits classes() {
    return classes.get();
  }

  int classesPerChunk() {
    return classesPerChunk;
  }

  int classesIn(Chunk chunk) {
    return Math.min(
        classesPerChunk, classes().size(chunk.layer().outer()) - chunk.index() * classesPerChunk);
  }

  int words(Chunk chunk) {
    return classesIn(chunk) * classWords(chunk.layer());
  }

  long nodes(List<Chunk> chunks) {
    return chunks.stream().mapToLong(this::words).sum() * NODES_PER_WORD;
  }

  boolean has(Layer layer) {
    return layer.outer() <= outer.size() && layer.middle() <= middle.size();
  }

  boolean endsItsLayer(Chunk chunk) {
    return (chunk.index() + 1) * classesPerChunk >= classes().size(chunk.layer().outer());
  }

  List<Chunk> chunksOf(Layer layer) {
    int count = has(layer) ? classes().size(layer.outer()) : 0;
    return IntStream.range(0, IntMath.divide(count, classesPerChunk, RoundingMode.UP))
        .mapToObj(index -> new Chunk(layer, index))
        .toList();
  }

  /**
   * Returns the chunks that can follow from a layer, and its own, each after all that it needs.
   * They go by falling marks, and among equals by rising outer marks.
   */
  List<Chunk> chunksDownTo(Layer last) {
    List<Chunk> chunks = new ArrayList<>();
    for (int marks = outer.size() + middle.size(); marks >= 0; marks--) {
      for (int onOuter = last.outer(); marks - onOuter >= last.middle(); onOuter++) {
        chunks.addAll(chunksOf(new Layer(onOuter, marks - onOuter)));
      }
    }
    return chunks;
  }

  /** Returns the place of a position, which is the same for all its images. */
  Place placeOf(long marks) {
    PatternOrbits.Images images = classes().new Images();
    int pattern = PatternOrbits.patternOf(images.leastOf(outer.bitsOf(marks)));
    int onMiddle = middle.bitsOf(marks);
    int bitInClass = Integer.MAX_VALUE;
    for (int symmetry : images.symmetriesGiving(pattern)) {
      int block = middlePatterns().rankOfImage(onMiddle, symmetry);
      int bit = (block << diagonals.size()) | diagonals.imageOf(marks, symmetry);
      bitInClass = Math.min(bitInClass, bit);
    }
    Layer layer = layerOf(marks);
    int index = classes().indexOf(pattern);
    return new Place(
        new Chunk(layer, index / classesPerChunk),
        index % classesPerChunk * classWords(layer) * Long.SIZE + bitInClass);
  }
}
