package dev.noughts.variants;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.ai.LimitException;
import dev.noughts.ai.Solver;
import dev.noughts.testing.Jvm;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The library in someone else's JVM. */
class GuestTest {
  /** Allocates as a busy app does, while default solvers want far more than the heap. */
  static final class Host {
    @SuppressWarnings("UnusedVariable") // Keeps the allocation from being optimised away.
    private static volatile byte[] buffer;

    private Host() {}

    public static void main(String[] args) throws InterruptedException {
      SoftReference<byte[]> cache = new SoftReference<>(new byte[1 << 20]);
      Thread guest = new Thread(Host::solve);
      guest.start();
      while (guest.isAlive() && cache.get() != null) {
        buffer = new byte[4 << 20];
        guest.join(5);
      }
      System.out.println(cache.get() != null ? "unharmed" : "cache cleared");
      System.exit(0);
    }

    private static void solve() {
      Notakto rules = Notakto.ofSize(6);
      List<Solver<?, ?>> kept = new ArrayList<>();
      for (int game = 0; game < 8; game++) {
        var solver = Solver.builder(rules).nodeLimit(300_000).build();
        kept.add(solver);
        var unused = solver.solve(rules.initialBoard());
      }
      try {
        var unused = Solver.of(rules).census(rules.initialBoard());
      } catch (LimitException e) {
        System.out.println(kept.size() + " solvers and a refusal");
      }
    }
  }

  @Test
  @Tag("slow")
  void defaultSolversLeaveTheHostItsHeapAndItsCaches() throws IOException, InterruptedException {
    assertEquals(
        new Jvm(0, "8 solvers and a refusal" + System.lineSeparator() + "unharmed"),
        Jvm.run(List.of("-Xmx64m", "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError"), Host.class));
  }
}
