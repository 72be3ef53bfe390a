package dev.noughts.ai.eval;

/**
 * What a game and its evaluation offer to a search that plays without a proof.
 *
 * @param cursor whether the game has its own cursor, and with it any theorems
 * @param repeats whether its positions may repeat
 * @param forcedMoves whether the side to move often has only one move, as where captures are forced
 * @param threats whether it lists forcing moves or immediate threats
 * @param selective whether its candidate moves leave out some legal ones
 * @param branching its mean number of legal moves
 * @param estimateSpread the value that stands for three games in four, or 0 if all values are 0
 */
public record Traits(
    boolean cursor,
    boolean repeats,
    boolean forcedMoves,
    boolean threats,
    boolean selective,
    double branching,
    double estimateSpread) {
  public boolean hasEstimate() {
    return estimateSpread > 0;
  }
}
