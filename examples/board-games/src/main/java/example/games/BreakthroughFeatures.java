package example.games;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import example.games.Breakthrough.Pawns;
import java.util.List;

/**
 * What a model sees of Breakthrough: each pawn's square as its owner sees it, with its attackers,
 * its defenders and what stands in front of it.
 */
record BreakthroughFeatures(int rows) implements Features<Pawns> {
  private static final int SURROUNDINGS = 64;

  @Override
  public int count() {
    return 64 * SURROUNDINGS;
  }

  @Override
  public void list(Pawns board, Sink into) {
    list(board.of(Player.FIRST), board.of(Player.SECOND), into);
  }

  void list(long first, long second, Sink into) {
    listPawns(first, second, Player.FIRST, into);
    listPawns(flip(second), flip(first), Player.SECOND, into);
  }

  /** Takes bitboards in which the owner heads up the board. */
  private static void listPawns(long own, long others, Player owner, Sink into) {
    long attackedLeft = (others & ~BreakthroughEstimate.FILE_H) >>> 7;
    long attackedRight = (others & ~BreakthroughEstimate.FILE_A) >>> 9;
    long defendedLeft = (own & ~BreakthroughEstimate.FILE_H) << 9;
    long defendedRight = (own & ~BreakthroughEstimate.FILE_A) << 7;
    for (long rest = own; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      int attackers = bit(attackedLeft, square) + bit(attackedRight, square);
      int defenders = bit(defendedLeft, square) + bit(defendedRight, square);
      int ahead = bit(own >>> 8, square) + 2 * bit(others >>> 8, square);
      into.add(owner, square * SURROUNDINGS + 16 * attackers + 4 * defenders + ahead);
    }
  }

  @Override
  public List<?> factors(int feature) {
    int square = feature / SURROUNDINGS;
    int around = feature % SURROUNDINGS;
    return List.of(
        "a pawn",
        List.of("on rank", square / 8),
        List.of("on square", square),
        List.of("amid", around),
        List.of("on rank amid", square / 8, around));
  }

  private long flip(long pawns) {
    return Long.reverseBytes(pawns) >>> (8 * (8 - rows));
  }

  private static int bit(long set, int square) {
    return (int) (set >>> square) & 1;
  }
}
