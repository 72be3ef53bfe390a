package dev.noughts.ai.limits;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one solver remembers, with the {@link Memory} that pays for it.
 *
 * <p>All the solvers that have no limit of their own share one part of the heap, however many they
 * are. When that is full, those that have been idle longest forget everything. A library cannot
 * tell an idle solver from one that is garbage, and this serves for both.
 */
public final class Tenant<T> {

  public static final long SHARED_BYTES =
      Runtime.getRuntime().maxMemory()
          / 100
          * Ints.constrainToRange(Integer.getInteger("noughts.heapPercent", 25), 1, 100);

  /**
   * So little is not worth a lock that all solvers share, and lets each of a crowd search at all.
   */
  private static final long UNCOUNTED_BYTES = 1 << 16;

  private static final Map<Tenant<?>, Long> LOANS = new WeakHashMap<>();

  private final long limit;
  private final boolean shares;
  private final Optional<Path> scratch;
  private final Function<Memory, T> start;

  /** Each call holds the read lock, and an eviction the write lock. */
  private final ReadWriteLock inUse = new ReentrantReadWriteLock();

  private volatile @Nullable T content;
  private volatile long lastUsed;
  private volatile boolean hasLoan;

  /**
   * @param limit in bytes, or {@link Limits#NONE} for the shared part of the heap
   * @param fixedBytes how much of that the solver's books take
   * @param start makes what is remembered, at once and again after each eviction
   * @throws TooLarge if the books do not fit
   */
  public Tenant(long limit, long fixedBytes, Optional<Path> scratch, Function<Memory, T> start) {
    shares = limit == Limits.NONE;
    long whole = shares ? SHARED_BYTES : Math.min(limit, Runtime.getRuntime().maxMemory());
    if (fixedBytes > whole) {
      throw TooLarge.needing(fixedBytes, whole);
    }
    this.limit = whole - fixedBytes;
    this.scratch = scratch;
    this.start = start;
    var unused = use(it -> it);
  }

  /** Runs a call, during which nothing is evicted. */
  public <R> R use(Function<T, R> call) {
    inUse.readLock().lock();
    try {
      T known = content;
      return call.apply(known != null ? known : restart());
    } finally {
      lastUsed = System.nanoTime();
      inUse.readLock().unlock();
    }
  }

  private synchronized T restart() {
    T known = content;
    if (known == null) {
      known =
          start.apply(
              new Memory(limit, total -> !shares || borrow(total), scratch.map(Scratch::new)));
      content = known;
    }
    return known;
  }

  private boolean borrow(long total) {
    long loan = Math.max(0, total - UNCOUNTED_BYTES);
    if (loan == 0 && !hasLoan) {
      return true;
    }
    synchronized (LOANS) {
      long lent = LOANS.values().stream().mapToLong(Long::longValue).sum();
      long lacking = lent - LOANS.getOrDefault(this, 0L) + loan - SHARED_BYTES;
      if (lacking > 0 && !evictIdle(lacking)) {
        return false;
      }
      LOANS.put(this, loan);
      hasLoan = true;
      return true;
    }
  }

  /** Returns whether it has freed so many bytes. */
  private static boolean evictIdle(long bytes) {
    List<Map.Entry<Tenant<?>, Long>> byLastUse = new ArrayList<>();
    LOANS.keySet().forEach(tenant -> byLastUse.add(Map.entry(tenant, tenant.lastUsed)));
    byLastUse.sort(Map.Entry.comparingByValue());
    long freed = 0;
    for (int i = 0; i < byLastUse.size() && freed < bytes; i++) {
      freed += byLastUse.get(i).getKey().evictIfIdle();
    }
    return freed >= bytes;
  }

  private long evictIfIdle() {
    if (!inUse.writeLock().tryLock()) {
      return 0;
    }
    try {
      content = null;
      hasLoan = false;
      return requireNonNull(LOANS.remove(this));
    } finally {
      inUse.writeLock().unlock();
    }
  }
}
