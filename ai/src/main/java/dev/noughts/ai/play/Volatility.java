package dev.noughts.ai.play;

/** Learns during a search how a game's estimate moves, so that margins fit any game's scale. */
final class Volatility {
  private static final int REMEMBERED = 1024;

  private float swing = Estimates.MAX;
  private int swings;
  private float tempo;
  private float gain;
  private int gains;

  /** Notes by how much a search of one ply differed from the estimate, the tempo included. */
  void addSwing(int difference) {
    swings = Math.min(swings + 1, REMEMBERED);
    swing += (Math.abs(difference) - swing) / swings;
  }

  /** Moves the tempo towards the value at which such a search agrees on average. */
  void correctTempo(int difference) {
    tempo += (float) difference / (2 * REMEMBERED);
  }

  /** Notes what a move added to its maker's estimate. */
  void addGain(int difference) {
    gains = Math.min(gains + 1, REMEMBERED);
    gain += (Math.abs(difference) - gain) / gains;
  }

  float swing() {
    return swing;
  }

  /** Returns a difference of estimates in units of the usual swing. */
  float inSwings(int difference) {
    return difference / (swing + 1e-3f);
  }

  /** Returns a move's gain in units of the usual one. */
  float sharpness(int difference) {
    return difference / (gain + 1e-3f);
  }

  /** Returns what it is worth to be on the move, which a simple estimate leaves out. */
  int tempo() {
    return (int) tempo;
  }
}
