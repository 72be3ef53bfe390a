package dev.noughts.ai.game;

import dev.noughts.core.Board;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * What a game offers to a search that plays without a proof. A solver works this out once, from a
 * few seeded random games, since a hook that is present may still have nothing to say.
 *
 * @param cursor whether the game has its own cursor, and with it any theorems
 * @param threats whether it lists forcing moves or immediate threats
 * @param selective whether its candidate moves leave out some legal ones
 * @param estimateSpread the root mean square of its estimates, or 0 if it has none
 */
public record Traits(boolean cursor, boolean threats, boolean selective, double estimateSpread) {
  private static final int GAMES = 4;
  private static final int MAX_PLIES = 200;

  /** Ends the sample early in a game with very many moves. */
  private static final int MAX_MOVES_LISTED = 50_000;

  /** Samples games from {@code start}, and leaves the calling thread's cursor anywhere. */
  public static <B extends Board> Traits of(Cursors<B, ?> cursors, B start) {
    Cursor<B, ?> cursor = cursors.own();
    RandomGenerator random = new SplittableRandom(0);
    boolean threats = false;
    boolean selective = false;
    double squares = 0;
    int positions = 0;
    int listed = 0;
    for (int game = 0; game < GAMES; game++) {
      cursor.moveTo(start);
      for (int ply = 0;
          ply < MAX_PLIES && listed < MAX_MOVES_LISTED && cursor.outcome() == null;
          ply++) {
        MoveList legal = list(cursor::legalMoves);
        threats =
            threats
                || list(cursor::forcingMoves).size() + list(cursor::immediateThreats).size() > 0;
        selective = selective || list(cursor::candidateMoves).size() < legal.size();
        squares += Math.pow(cursor.estimate(), 2);
        positions++;
        listed += legal.size();
        cursor.play(legal.get(random.nextInt(legal.size())));
      }
    }
    return new Traits(
        cursors.more().isPresent(),
        threats,
        selective,
        Math.sqrt(squares / Math.max(1, positions)));
  }

  public boolean hasEstimate() {
    return estimateSpread > 0;
  }

  private static MoveList list(Consumer<MoveList> lister) {
    MoveList moves = new MoveList();
    lister.accept(moves);
    return moves;
  }
}
