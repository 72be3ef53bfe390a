package dev.noughts.ai.limits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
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
  void aPartIsPaidForByTheWholeUntilItIsClosed() {
    Memory whole = new Memory(1000);
    try (Memory part = whole.part(0.5)) {
      assertFalse(part.newAccount().hold(501));
      assertTrue(part.newAccount().hold(500));
      assertFalse(whole.newAccount().hold(501));
    }
    assertTrue(whole.newAccount().hold(1000));
  }

  @Test
  void solversShareOneBudgetAndOnlyAnIdleOneMakesWay() {
    long most = Tenant.SHARED_BYTES / 4 * 3;
    Tenant<Memory> one = new Tenant<>(Limits.NONE, 0, Optional.empty(), it -> it);
    Tenant<Memory> other = new Tenant<>(Limits.NONE, 0, Optional.empty(), it -> it);
    Function<Memory, Boolean> take = memory -> memory.newAccount().hold(most);
    Memory first =
        one.use(
            memory -> {
              assertTrue(take.apply(memory));
              assertFalse(other.use(take));
              return memory;
            });
    assertSame(first, one.use(it -> it));
    assertTrue(other.use(take));
    assertNotSame(first, one.use(it -> it));
    assertTrue(new Tenant<>(most, 0, Optional.empty(), it -> it).use(take));
  }
}
