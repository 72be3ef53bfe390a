package dev.noughts.ai.play;

import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.limits.Endless;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Outcome;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.random.RandomGenerator;

/** Finishes a game by chance: by the game's own hook, or else with random candidate moves. */
final class Playout {
  private final Cursor<?, ?> cursor;
  private final MoveList moves = new MoveList();
  private final int[] played = new int[Endless.MAX_PLIES];

  Playout(Cursor<?, ?> cursor) {
    this.cursor = cursor;
  }

  /** Leaves the cursor as it was, even if unwound. A game that will not end counts as a draw. */
  Outcome run(RandomGenerator random, Meter.Counter counter, AmafMoves made) {
    Outcome outcome =
        cursor instanceof PlainCursor<?, ?> plain
            ? plain.playOut(
                random, counter, (mover, move) -> made.add(AmafMoves.slotOf(mover, move)))
            : cursor.playOut(random);
    int plies = 0;
    try {
      while (outcome == null && plies < played.length) {
        counter.tick();
        moves.keepFirst(0);
        cursor.candidateMoves(moves);
        played[plies] = moves.get(random.nextInt(moves.size()));
        made.add(AmafMoves.slotOf(cursor.toMove(), cursor.decode(played[plies])));
        cursor.play(played[plies++]);
        outcome = cursor.outcome();
      }
    } finally {
      while (plies > 0) {
        cursor.undo(played[--plies]);
      }
    }
    return outcome == null ? Outcome.DRAW : outcome;
  }
}
