package dev.noughts.variants.retrograde;

import java.util.stream.IntStream;

/**
 * What the board's symmetries do to a {@link Block} over the diagonals.
 *
 * <p>One diagonal takes the bits within a word. Half of the symmetries exchange the diagonals,
 * which moves bits between words and is slow. So each of those is split into a permutation that
 * keeps the diagonals, and one {@link #exchange} that serves all the moves of a position.
 */
final class DiagonalSymmetries {
  final BlockPermutation exchange;

  private final BlockPermutation[] withoutExchange;
  private final boolean[] exchanges;

  DiagonalSymmetries(CellGroup diagonals) {
    int length = diagonals.size() / 2;
    int[] across =
        IntStream.range(0, diagonals.size())
            .map(cell -> cell < 2 * length ? (cell + length) % (2 * length) : cell)
            .toArray();
    exchange = new BlockPermutation(across);
    withoutExchange = new BlockPermutation[diagonals.symmetries.length];
    exchanges = new boolean[withoutExchange.length];
    for (int s = 0; s < exchanges.length; s++) {
      int[] symmetry = diagonals.symmetries[s];
      exchanges[s] = symmetry[0] >= length;
      withoutExchange[s] =
          new BlockPermutation(
              exchanges[s] ? IntStream.of(across).map(it -> symmetry[it]).toArray() : symmetry);
    }
  }

  boolean exchanges(int symmetry) {
    return exchanges[symmetry];
  }

  BlockPermutation withoutExchange(int symmetry) {
    return withoutExchange[symmetry];
  }
}
