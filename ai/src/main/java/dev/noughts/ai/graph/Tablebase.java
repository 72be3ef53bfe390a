package dev.noughts.ai.graph;

import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.CallLock;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@link Retrograde} analysis that a solver keeps between calls, finished or not. */
public final class Tablebase<B extends Board, M extends Move> {

  private final Rules<B, M> rules;
  private final Memory memory;
  private final CallLock lock = new CallLock();
  private @Nullable Attempt kept;

  public Tablebase(Rules<B, M> rules, Memory memory) {
    this.rules = rules;
    this.memory = memory;
  }

  /**
   * Returns the values of a position and of all that can follow, or nothing if they do not fit in
   * memory, the limits are too tight, or another call keeps this one waiting.
   */
  public Optional<Retrograde<B>> covering(B board, Meter meter) {
    return lock.pass(meter, () -> cover(board, meter)).flatMap(it -> it);
  }

  /**
   * Does as {@link #covering} does, with all of the limits for the wait and the work; or unwinds.
   */
  public Optional<Retrograde<B>> awaitCovering(B board, Meter meter) {
    return lock.await(meter, () -> cover(board, meter));
  }

  private Optional<Retrograde<B>> cover(B board, Meter meter) {
    if (kept == null || !kept.covers(board)) {
      return keep(new Attempt(board)).advance(1, meter);
    } else if (!kept.isFinished() && !kept.start.equals(board)) {
      // Far fewer positions may be in reach by now, as after a capture.
      Attempt fresh = new Attempt(board);
      if (fresh.advance(Policy.FRESH_TABLEBASE_SHARE, meter).isPresent()) {
        return keep(fresh).advance(1, meter);
      }
      fresh.drop();
    }
    return kept.advance(1, meter);
  }

  private Attempt keep(Attempt attempt) {
    if (kept != null) {
      kept.drop();
    }
    kept = attempt;
    return attempt;
  }

  /** The work from one position. */
  private final class Attempt {
    private final B start;
    private final Booking booking = memory.newTableBooking();
    private @Nullable Retrograde<B> work;

    Attempt(B start) {
      this.start = start;
    }

    boolean covers(B board) {
      return work != null && work.graph().nodeOf(board) != Numbering.ABSENT;
    }

    boolean isFinished() {
      return work != null && work.isFinished();
    }

    Optional<Retrograde<B>> advance(double share, Meter meter) {
      try {
        Retrograde<B> analysis =
            work != null ? work : new Retrograde<>(new Graph<>(rules, start, booking), booking);
        work = analysis;
        return isFinished()
            ? Optional.of(analysis)
            : meter.onShare(share, () -> analysis.finish(meter.counter()));
      } catch (TooLarge | OutOfMemoryError e) {
        drop();
        return Optional.empty();
      } catch (RuntimeException | Error e) {
        drop(); // The rules have thrown halfway through a node.
        throw e;
      }
    }

    void drop() {
      work = null;
      booking.close();
    }
  }
}
