package dev.noughts.ai.plan;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds how long a won game lasts, by bisection on the plies that the winner is allowed. */
final class DistanceSearch<B extends Board, M extends Move> {
  private final Call<B, M> call;
  private final Workspace<B, M> space;
  private final boolean promised;
  private final B board;
  private final Value value;
  private final Player winner;

  // The win takes more than tooFew plies, and at most enough.
  private int tooFew;
  private int enough = Cursor.UNLIMITED;
  private boolean hurried;

  /**
   * Takes a proved win or loss. A distance that is not {@code promised} gets only a short search.
   */
  DistanceSearch(Call<B, M> call, B board, Value value, boolean promised) {
    this.call = call;
    this.space = call.space();
    this.promised = promised;
    this.board = board;
    this.value = value;
    this.winner = value == Value.WIN ? board.toMove() : board.toMove().opponent();
  }

  /** Improves on {@code found} as far as the limits allow. */
  Finding<M> refine(List<M> moves, Finding<M> found, Purpose purpose) {
    call.meter().run(Policy.bisection(purpose, promised, call.options().margin()), this::bisect);
    boolean exact = tooFew + 1 == enough;
    if (!exact && (found.line().isEmpty() || !knowsMoreThanTheValue())) {
      return found;
    }
    List<M> line = new ArrayList<>();
    B now = board;
    // Short of the distance, the winner can still hurry and the loser hold out as far as is known.
    int plies = value == Value.WIN ? enough : tooFew + 1;
    do {
      int goal = goal(now, plies);
      Witness<B, M> witness = new Witness<>(call);
      Optional<M> move =
          line.isEmpty()
              ? witness.find(now, moves, goal, Policy.tieBreakNodes(purpose))
              : witness.findAnyRelevant(now, goal);
      if (move.isEmpty()) {
        break;
      }
      line.add(move.get());
      now = space.rules.apply(now, move.get());
    } while (exact && --plies > 0);
    return line.isEmpty()
        ? found
        : new Finding<>(value, exact ? OptionalInt.of(enough) : OptionalInt.empty(), line);
  }

  /** Returns the score at which the winner needs at most {@code plies}, or the loser lasts them. */
  private int goal(B now, int plies) {
    space.cursor.moveTo(now);
    if (now.toMove() == winner) {
      // If no win can last longer, the proof of the value has the move already.
      boolean anyWin = plies >= space.cursor.longestWin(winner, Cursor.UNLIMITED);
      return Score.goal(true, anyWin ? Cursor.UNLIMITED : plies);
    }
    return Score.goal(false, plies == 1 ? 0 : space.cursor.longestWin(winner, plies - 1));
  }

  private boolean knowsMoreThanTheValue() {
    return value == Value.WIN ? hurried : tooFew >= 2;
  }

  private void bisect() {
    for (narrow(); tooFew + 1 < enough && tooFew < EndlessPlay.MAX_PLIES; narrow()) {
      // A question costs far more with each ply, so the steps up are cautious.
      int step = Math.min((enough - tooFew) / 2, 1 + tooFew / 4);
      int plies = Math.min(tooFew + step, EndlessPlay.MAX_PLIES);
      int asked = space.cursor.longestWin(winner, plies);
      Optional<Boolean> wins = asked <= tooFew ? Optional.of(false) : winsWithin(asked);
      if (wins.isEmpty()) {
        return;
      } else if (wins.get()) {
        enough = asked;
        hurried = true;
      } else {
        tooFew = plies;
      }
    }
  }

  /** Takes up what the table and the game know, and leaves the cursor on the position. */
  private void narrow() {
    Key key = new Key();
    space.cursor.moveTo(board);
    space.cursor.key(key);
    int known = space.proofs.get(key.low(), key.high());
    int atLeast = value == Value.WIN ? Score.lower(known) : -Score.upper(known);
    int atMost = value == Value.WIN ? Score.upper(known) : -Score.lower(known);
    tooFew = Math.max(tooFew, Score.END - atMost - 1);
    enough = space.cursor.longestWin(winner, Math.min(enough, Score.plies(Math.max(atLeast, 1))));
  }

  private Optional<Boolean> winsWithin(int plies) {
    Question<B> question = new Question<>(board, winner, plies);
    return promised
        ? call.prover().wins(question, Policy.FOR_PROMISED_DISTANCE, Step.Patience.ENDLESS)
        : call.prover().wins(question, Policy.FOR_DISTANCE, Policy.FOR_CHEAP_DISTANCE);
  }
}
