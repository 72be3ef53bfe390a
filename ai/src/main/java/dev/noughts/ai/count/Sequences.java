package dev.noughts.ai.count;

import dev.noughts.ai.game.Numbering;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Counts move sequences depth first, and remembers its counts for as long as there is room. */
public final class Sequences<B extends Board, M extends Move> {
  private static final int BYTES_PER_COUNT = 64;

  /** Less deep than this, counting again is about as quick as looking up. */
  private static final int PLIES_WORTH_KEEPING = 3;

  /** The counts of one length, by the number of their position. */
  private record Known<B extends Board>(Numbering<B> boards, List<BigInteger> counts) {}

  private final Rules<B, M> rules;
  private final Booking booking;
  private final Meter.Counter counter;
  private final List<Known<B>> known = new ArrayList<>();
  private boolean full;

  private Sequences(Rules<B, M> rules, int plies, Booking booking, Meter.Counter counter) {
    this.rules = rules;
    this.booking = booking;
    this.counter = counter;
    while (known.size() <= plies) {
      known.add(new Known<>(new Numbering<>(booking), new ArrayList<>()));
    }
  }

  /** Returns the number of sequences of exactly so many moves, or unwinds. */
  public static <B extends Board, M extends Move> BigInteger count(
      Rules<B, M> rules, B board, int plies, Memory memory, Meter meter) {
    try (Booking booking = memory.newBooking()) {
      return new Sequences<>(rules, plies, booking, meter.counter()).count(board, plies);
    }
  }

  private BigInteger count(B board, int plies) {
    counter.tick();
    if (plies <= 1) {
      return BigInteger.valueOf(plies == 0 ? 1 : rules.legalMoves(board).size());
    }
    Known<B> earlier = known.get(plies);
    int number = earlier.boards.find(board);
    if (number != Numbering.ABSENT) {
      return earlier.counts.get(number);
    }
    BigInteger sum = BigInteger.ZERO;
    for (M move : rules.legalMoves(board)) {
      sum = sum.add(count(rules.apply(board, move), plies - 1));
    }
    if (plies >= PLIES_WORTH_KEEPING && !full) {
      keep(earlier, board, sum);
    }
    return sum;
  }

  private void keep(Known<B> into, B board, BigInteger count) {
    try {
      booking.add(BYTES_PER_COUNT + count.bitLength() / Byte.SIZE);
      into.boards.add(board);
      into.counts.add(count);
    } catch (TooLarge e) {
      full = true; // That costs only time.
    }
  }
}
