package dev.noughts.ai.limits;

/** The memory of work that grows little by little, and can forget nothing until it ends. */
public final class Booking implements AutoCloseable {
  private final Memory.Account account;
  private final long most;
  private long needed;
  private long booked;

  Booking(Memory.Account account, long most) {
    this.account = account;
    this.most = most;
  }

  /** Returns a booking that refuses nothing, for a holder that keeps its own account. */
  public static Booking unlimited() {
    Booking booking = new Memory(Limits.NONE).newBooking();
    booking.booked = Limits.NONE;
    return booking;
  }

  /**
   * Books bytes that are about to be used.
   *
   * @throws TooLarge if the budget cannot spare them
   */
  public void add(long bytes) {
    if (needed + bytes > booked) {

      long total = Math.min(most, needed + bytes + booked / 16);
      if (needed + bytes > total || !account.hold(total)) {
        throw new TooLarge(TooLarge.NO_ROOM);
      }
      booked = total;
    }
    needed += bytes;
  }

  /** Gives back bytes that are no longer used, for this work to use again. */
  public void remove(long bytes) {
    needed -= bytes;
  }

  @Override
  public void close() {
    account.release();
    needed = 0;
    booked = 0;
  }
}
