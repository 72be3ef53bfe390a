package dev.noughts.ai.game;

/**
 * What a game offers to a search that plays without a proof.
 *
 * @param cursor whether the game has its own cursor, and with it any theorems
 * @param repeats whether its positions may repeat
 * @param forcedMoves whether the side to move often has only one move, as where captures are forced
 * @param threats whether it lists forcing moves or immediate threats
 * @param selective whether its candidate moves leave out some legal ones
 * @param estimateSpread the root mean square of its estimates, or 0 if it has none
 */
public record Traits(
    boolean cursor,
    boolean repeats,
    boolean forcedMoves,
    boolean threats,
    boolean selective,
    double estimateSpread) {
  public boolean hasEstimate() {
    return estimateSpread > 0;
  }
}
