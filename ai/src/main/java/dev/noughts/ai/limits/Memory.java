package dev.noughts.ai.limits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One solver's budget of heap. Whatever it remembers is booked to an {@link Account} first, and is
 * refused if the budget is spent. It never looks at how full the heap is.
 */
public final class Memory implements AutoCloseable {
  private final long limit;

  /** Says whether a larger budget, of which this is a part, can spare so many bytes in all. */
  private final LongPredicate lender;

  private final Optional<Scratch> scratch;
  private final List<Account> caches = new ArrayList<>();
  private long booked;
  private long borrowed;

  /** Creates a budget that is part of no other. */
  public Memory(long limit) {
    this(limit, total -> true, Optional.empty());
  }

  Memory(long limit, LongPredicate lender, Optional<Scratch> scratch) {
    this.limit = limit;
    this.lender = lender;
    this.scratch = scratch;
  }

  /**
   * Returns a budget of up to this share of this one, which it takes as it needs until it is
   * closed.
   */
  public Memory part(double share) {
    return new Memory((long) (share * limit), newAccount()::hold, scratch);
  }

  /** Returns the place on disk for what is too large for the heap. */
  public Optional<Scratch> scratch() {
    return scratch;
  }

  public long limit() {
    return limit;
  }

  /** Opens an account whose holder needs all that it has. */
  public Account newAccount() {
    return new Account(null);
  }

  public Booking newBooking() {
    return new Booking(newAccount(), limit);
  }

  /** Opens an account whose holder can {@code forget} all that it has, to make room for a block. */
  public synchronized Account newCache(Runnable forget) {
    Account cache = new Account(forget);
    caches.add(cache);
    return cache;
  }

  /** Gives all back to the budget of which this is a part. */
  @Override
  public synchronized void close() {
    borrow(0);
  }

  /** Borrows a little ahead, so that the lender is seldom asked. */
  private boolean covers(long total) {
    return total <= borrowed
        || (total <= limit
            && (borrow(total + Math.min(total / 16, limit - total)) || borrow(total)));
  }

  private boolean borrow(long total) {
    boolean granted = lender.test(total);
    borrowed = granted ? total : borrowed;
    return granted;
  }

  /** The bytes of one holder, which either grows step by step or has one block at a time. */
  public final class Account {
    private final @Nullable Runnable forget;
    private long held;

    private Account(@Nullable Runnable forget) {
      this.forget = forget;
    }

    /**
     * Books more bytes. A quarter of the holder's size must stay free, so that other tables get
     * some.
     */
    public boolean grow(long bytes) {
      synchronized (Memory.this) {
        boolean granted = (held + bytes) / 4 + bytes <= limit - booked && covers(booked + bytes);
        book(granted ? held + bytes : held);
        return granted;
      }
    }

    /** Gives back all that the holder has. */
    public void release() {
      hold(0);
    }

    /** Returns whether a block of this size could ever be booked. */
    public boolean mayHold(long bytes) {
      return bytes <= limit;
    }

    long limit() {
      return limit;
    }

    /** Books a block in place of the last. The caches make way, if that helps. */
    public boolean hold(long bytes) {
      synchronized (Memory.this) {
        if (bytes > held && !(mayHold(bytes) && makeRoom(booked - held + bytes))) {
          return false;
        }
        book(bytes);
        if (booked < borrowed / 2) {
          borrow(booked);
        }
        return true;
      }
    }

    private boolean makeRoom(long total) {
      if (covers(total)) {
        return true;
      } else if (!covers(total - caches.stream().mapToLong(cache -> cache.held).sum())) {
        return false;
      }
      long promised = borrowed;
      for (Account cache : caches) {
        requireNonNull(cache.forget).run();
        cache.book(0);
      }
      // A cache that releases its own bytes may have given back what was borrowed for the block.
      return covers(promised);
    }

    private void book(long bytes) {
      booked += bytes - held;
      held = bytes;
    }
  }
}
