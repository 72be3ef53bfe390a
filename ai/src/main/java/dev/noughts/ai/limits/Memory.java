package dev.noughts.ai.limits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One solver's budget of heap. Whatever it remembers is booked to an {@link Account} first, and is
 * refused if the budget is spent or the heap, which others use too, is running out.
 */
public final class Memory {
  // Asking the JVM is slow, so small steps are taken on trust.
  private static final long TRUSTED_BYTES = 1 << 16;

  private final long limit;
  private final Optional<Scratch> scratch;
  private final long growthLimit;
  private final List<Account> accounts = new ArrayList<>();
  private long booked;
  private long grown;
  private long untested;
  private boolean askedForRoom;

  public Memory(long limit) {
    this(limit, Optional.empty());
  }

  public Memory(long limit, Optional<Scratch> scratch) {
    this.scratch = scratch;
    this.limit = limit;
    this.growthLimit = limit == Limits.NONE ? Runtime.getRuntime().maxMemory() / 4 : limit;
  }

  /** Returns a small separate budget, for tables that last only one call. */
  public Memory forOneCall() {
    return new Memory(growthLimit / 4);
  }

  /** Returns a separate budget of the same size. */
  public Memory another() {
    return new Memory(limit, scratch);
  }

  /** Returns the place on disk for what is too large for the heap. */
  public Optional<Scratch> scratch() {
    return scratch;
  }

  /** Returns the most bytes that tables may take. */
  public long tableBytes() {
    return growthLimit;
  }

  /** Opens an account whose holder needs all that it has. */
  public Account newAccount() {
    return new Account(null);
  }

  /** Opens a booking that may take as much as the tables may. */
  public Booking newTableBooking() {
    return new Booking(newAccount(), growthLimit);
  }

  /** Opens a booking that may take any free heap. */
  public Booking newBooking() {
    return new Booking(newAccount(), limit);
  }

  /** Opens an account whose holder can {@code forget} all that it has, to make room for a block. */
  public synchronized Account newCache(Runnable forget) {
    Account cache = new Account(forget);
    accounts.add(cache);
    return cache;
  }

  /** What looks used may be the tables of a solver that is gone, so it is worth asking once. */
  private boolean heapAllowsGrowth(long bytes) {
    if (Heap.allowsGrowth(bytes)) {
      return true;
    }
    boolean first = !askedForRoom;
    askedForRoom = true;
    return first && Heap.allowsGrowthOnTrial(bytes);
  }

  /** The bytes of one holder, which either grows step by step or has one block at a time. */
  public final class Account {
    private final @Nullable Runnable forget;
    private long steps;
    private long block;

    private Account(@Nullable Runnable forget) {
      this.forget = forget;
    }

    /**
     * Books more bytes. A quarter of the holder's size must stay free, so that other tables get
     * some.
     */
    public boolean grow(long bytes) {
      synchronized (Memory.this) {
        if ((steps + bytes) / 4 + bytes > Math.min(growthLimit - grown, limit - booked)
            || (untested + bytes > TRUSTED_BYTES && !heapAllowsGrowth(bytes))) {
          return false;
        }
        untested = untested + bytes > TRUSTED_BYTES ? 0 : untested + bytes;
        book(bytes);
        return true;
      }
    }

    /** Gives back all that the holder has grown by. */
    public void shrink() {
      synchronized (Memory.this) {
        book(-steps);
      }
    }

    /** Returns whether a block of this size could ever be booked. */
    public boolean mayHold(long bytes) {
      return bytes <= Math.min(limit, Runtime.getRuntime().maxMemory());
    }

    /** Books a block in place of the last. It may use any free heap, and the caches make way. */
    public boolean hold(long bytes) {
      return hold(bytes, bytes);
    }

    /** Books such a block, of which all but {@code fresh} bytes are on the heap already. */
    boolean hold(long bytes, long fresh) {
      synchronized (Memory.this) {
        long cached = accounts.stream().mapToLong(cache -> cache.steps).sum();
        long room = limit - (booked - block);
        if (bytes - cached > room || (fresh > TRUSTED_BYTES && !Heap.allowsBlock(fresh))) {
          return false;
        }
        if (bytes > room) {
          for (Account cache : accounts) {
            requireNonNull(cache.forget).run();
            cache.shrink();
          }
        }
        booked += bytes - block;
        block = bytes;
        return true;
      }
    }

    private void book(long bytes) {
      steps += bytes;
      grown += bytes;
      booked += bytes;
    }
  }
}
