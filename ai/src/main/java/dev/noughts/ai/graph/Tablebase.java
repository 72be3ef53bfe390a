package dev.noughts.ai.graph;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.game.Numbering;
import dev.noughts.ai.limits.Allowance;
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

/**
 * The {@link Retrograde} analysis that a solver keeps between calls, finished or not. It lists
 * positions only while that has a chance to finish.
 */
public final class Tablebase<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Memory memory;
  private final CallLock lock = new CallLock();
  private @Nullable Listing kept;
  private volatile @Nullable Retrograde<B> finished;

  /** The largest ratio so far of the real number of positions to {@link Reach}'s estimate. */
  private double correction = 1;

  public Tablebase(Rules<B, M> rules, Memory memory) {
    this.rules = rules;
    this.memory = memory;
  }

  /** Returns the values of a position and of all that can follow, if they have been worked out. */
  public Optional<Retrograde<B>> covering(B board) {
    return Optional.ofNullable(finished).filter(it -> it.graph().nodeOf(board) != Numbering.ABSENT);
  }

  /** Works towards those values, unless another call keeps this one waiting; or unwinds. */
  public Optional<Retrograde<B>> cover(B board, Meter meter) {
    return lock.pass(meter, () -> covering(board).or(() -> list(board, meter))).flatMap(it -> it);
  }

  private Optional<Retrograde<B>> list(B board, Meter meter) {
    double affordable = Policy.positionsWorthListing(meter, memory);
    double reach = Reach.estimate(rules, board, affordable, meter.counter());
    if (reach > affordable) {
      return Optional.empty();
    }
    boolean promising = reach * correction <= affordable;
    boolean covered = kept != null && kept.covers(board);
    if (promising && !covered) {
      return keep(new Listing(board, reach)).advance(Allowance.ALL, meter);
    }
    if (kept == null || !kept.start.equals(board)) {
      Listing fresh = new Listing(board, reach);
      if (fresh.advance(Policy.FRESH_LISTING, meter).isPresent()) {
        return keep(fresh).advance(Allowance.ALL, meter);
      }
      fresh.drop();
    }
    return promising ? requireNonNull(kept).advance(Allowance.ALL, meter) : Optional.empty();
  }

  private Listing keep(Listing listing) {
    if (kept != null) {
      kept.drop();
    }
    kept = listing;
    return listing;
  }

  /** The work from one position. */
  private final class Listing {
    private final B start;
    private final double reach;
    private final Booking booking = memory.newBooking();
    private @Nullable Retrograde<B> work;

    Listing(B start, double reach) {
      this.start = start;
      this.reach = reach;
    }

    boolean covers(B board) {
      return work != null && work.graph().nodeOf(board) != Numbering.ABSENT;
    }

    Optional<Retrograde<B>> advance(Allowance allowance, Meter meter) {
      try {
        Retrograde<B> analysis =
            work != null ? work : new Retrograde<>(new Graph<>(rules, start, booking), booking);
        work = analysis;
        meter.run(allowance, () -> analysis.finish(meter.counter()));
        if (analysis.isFinished()) {
          finished = analysis;
          return Optional.of(analysis);
        }
        correct(1);
      } catch (TooLarge | OutOfMemoryError e) {
        correct(Policy.GROWTH_BEYOND_FAILED_LISTING);
        drop();
      } catch (RuntimeException | Error e) {
        drop(); // The rules have thrown halfway through a node.
        throw e;
      }
      return Optional.empty();
    }

    private void correct(double factor) {
      correction = Math.max(correction, work == null ? 0 : factor * work.graph().size() / reach);
    }

    void drop() {
      finished = finished == work ? null : finished;
      work = null;
      booking.close();
    }
  }
}
