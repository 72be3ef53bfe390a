package dev.noughts.ai.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.table.Table;
import example.games.Hex;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EstimateCacheTest {
  private static final int POSITIONS = 20_000;

  @Test
  void itGrowsWithUseAndNeverGivesAnotherPositionsEstimate() {
    EstimateCache cache = new EstimateCache(new Hex(3).newCursor().orElseThrow());
    IntStream.range(0, POSITIONS).forEach(it -> cache.put(Table.hash(it, 1), estimateOf(it)));
    int kept = 0;
    for (int position = 0; position < POSITIONS; position++) {
      int estimate = cache.get(Table.hash(position, 1));
      if (estimate != EstimateCache.ABSENT) {
        assertEquals(estimateOf(position), estimate);
        kept++;
      }
    }
    assertTrue(kept > POSITIONS / 2, kept + " estimates were kept");
  }

  private static int estimateOf(int position) {
    return position - POSITIONS / 2;
  }
}
