package dev.noughts.ai.limits;

import static com.google.common.base.Preconditions.checkState;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MemoryTest {
  @Test
  void allHoldersShareOneBudgetAndLaterOnesGetSome() {
    Memory memory = new Memory(1_000_000);
    long total = 0;
    for (int holder = 0; holder < 3; holder++) {
      Memory.Account account = memory.newAccount();
      long own = 0;
      while (account.grow(1000)) {
        own += 1000;
      }
      assertTrue(own >= 30_000, own + " bytes for holder " + holder);
      total += own;
    }
    assertTrue(total <= 1_000_000, total + " bytes");
  }

  @Test
  void aLimitMayAllowMoreThanTheUsualQuarterOfTheHeap() {
    long step = Runtime.getRuntime().maxMemory() / 20;
    Memory.Account usual = new Memory(Limits.NONE).newAccount();
    Memory.Account allowed = new Memory(12 * step).newAccount();
    assertFalse(IntStream.range(0, 8).allMatch(i -> usual.grow(step)));
    assertTrue(IntStream.range(0, 8).allMatch(i -> allowed.grow(step)));
  }

  @Test
  void cachesMakeWayForABlockOnlyIfThatHelps() {
    Memory memory = new Memory(1000);
    AtomicInteger forgotten = new AtomicInteger();
    assertTrue(memory.newAccount().grow(200));
    assertTrue(memory.newCache(forgotten::incrementAndGet).grow(400));
    Memory.Account block = memory.newAccount();
    assertFalse(block.hold(801));
    assertTrue(block.hold(300));
    assertTrue(block.hold(400));
    assertEquals(0, forgotten.get());
    assertTrue(block.hold(800));
    assertEquals(1, forgotten.get());
    assertFalse(memory.newAccount().grow(1));
  }

  @Test
  void whatAnEarlierSolverHeldDoesNotCountAgainstTheNext()
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+DisableExplicitGC",
                "-cp",
                System.getProperty("java.class.path"),
                OneAfterAnother.class.getName())
            .redirectErrorStream(true)
            .start();
    assertEquals(
        "true false true false true false",
        new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip());
    assertEquals(0, process.waitFor());
  }

  /** Asks for half the heap while the last half is garbage, and again while it is in use. */
  static final class OneAfterAnother {
    private OneAfterAnother() {}

    public static void main(String[] args) {
      List<byte[]> held = new ArrayList<>();
      for (int solver = 0; solver < 3; solver++) {
        held.clear();
        System.out.print(isGranted() + " ");
        Stream.generate(() -> new byte[1 << 15]).limit(1 << 10).forEach(held::add);
        System.out.print(isGranted() + " ");
      }
      checkState(!held.isEmpty());
    }

    private static boolean isGranted() {
      return new Memory(Limits.NONE).newAccount().hold(1 << 25);
    }
  }
}
