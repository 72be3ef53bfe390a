package dev.noughts.ai.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Team;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.testing.ProofChecks;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class TableTest {
  /** In the larger table, the threads also read and write while segments grow and split. */
  @ParameterizedTest
  @CsvSource({"20000,40", "100000000,1000"})
  void aSharedTableNeverMixesUpKeys(long bytes, int side) {
    Table table = new Table(new Memory(bytes));
    AtomicInteger seeds = new AtomicInteger();
    AtomicInteger hits = new AtomicInteger();
    Team.runAll(
        ProofChecks.unlimited(),
        4,
        counter -> {
          SplittableRandom random = new SplittableRandom(seeds.incrementAndGet());
          for (int i = 0; i < 400_000; i++) {
            int low = random.nextInt(side);
            int high = random.nextInt(side);
            int value = table.get(low, high);
            if (value == Table.ABSENT) {
              table.put(low, high, 1 + side * low + high, random.nextInt(999));
            } else {
              assertEquals(1 + side * low + high, value);
              hits.incrementAndGet();
            }
          }
        });
    assertTrue(hits.get() > 100_000, hits + " hits");
  }

  @Test
  void aTableGrowsToKeepMostOfWhatIsWorthKeeping() {
    Table table = new Table(new Memory(Tenant.SHARED_BYTES));
    IntStream.range(0, 1_000_000).forEach(key -> table.put(key, 0, key + 1, 100));
    long kept = IntStream.range(0, 1_000_000).filter(key -> table.get(key, 0) == key + 1).count();
    assertTrue(kept > 850_000, kept + " kept");
  }

  @Test
  void aFullTableForgetsWhatWasCheap() {
    Table table = new Table(new Memory(10_000));
    table.put(-1, -1, 7, 1_000_000);
    IntStream.range(0, 100_000).forEach(key -> table.put(key, 0, key + 1, 1));
    assertEquals(7, table.get(-1, -1));
    assertTrue(
        IntStream.range(0, 100_000).filter(key -> table.get(key, 0) != 0).count() <= 10_000 / 21);
  }
}
