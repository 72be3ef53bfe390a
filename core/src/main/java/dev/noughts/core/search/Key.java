package dev.noughts.core.search;

/** A reusable holder for the 128 bits that identify a position. Not for sharing between threads. */
public final class Key {
  private long low;
  private long high;

  /** Creates a key of all zeros. */
  public Key() {}

  /** Sets both halves. They need not look random; an exact key of 64 bits passes 0 for one. */
  public void set(long low, long high) {
    this.low = low;
    this.high = high;
  }

  /** Returns the first half. */
  public long low() {
    return low;
  }

  /** Returns the second half. */
  public long high() {
    return high;
  }
}
