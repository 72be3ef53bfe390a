package dev.noughts.ai.plan;

import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.FixedDepthSearch;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** How the computer players choose one move, leaving the choice among equals to {@code random}. */
public record Players<B extends Board, M extends Move>(Call<B, M> call, Random random) {
  /** The first move is chosen more widely than the rest, so that games differ from the start. */
  private static final int OPENING_GRADES = 3;

  /** Returns any legal move. */
  public M any(B board) {
    List<M> moves = call.space().rules.legalMoves(board);
    return moves.get(random.nextInt(moves.size()));
  }

  /** Returns a best move, or the best guess. */
  public M best(B board) {
    int grades = board.equals(call.space().rules.initialBoard()) ? OPENING_GRADES : 1;
    List<M> moves = call.space().moves().varied(board, grades, random);
    return call.run(board, moves, Purpose.PLAY, random.nextLong()).position().line().get(0);
  }

  /** Returns the move that does best in random games, with no attempt at a proof. */
  public M monteCarlo(B board) {
    Workspace<B, M> space = call.space();
    Meter meter = call.meter();
    List<M> moves = space.moves().ranked(board);
    Chooser<B, M> chooser = space.randomGames.get().chooser(random.nextLong());

    var request = new Chooser.Request<>(board, moves, 1, call.options().history().seen());
    Supplier<M> search = () -> chooser.choose(request, meter).get(0).move();
    return space
        .tactics()
        .winAtOnce(board, moves)
        .or(() -> meter.within(Policy.monteCarloPlayer(meter), search))
        .orElseGet(() -> space.tactics().safest(board, moves));
  }

  /**
   * Returns one of the {@code choices} moves that seem best to a player who sees only {@code plies}
   * ahead. Where the game has no estimate to tell moves apart, so many random {@code games} do.
   */
  public M shortSighted(B board, int plies, int choices, int games) {
    Workspace<B, M> space = call.space();
    Meter meter = call.meter();
    List<M> moves = new ArrayList<>(space.moves().candidates(board));
    Collections.shuffle(moves, random);
    FixedDepthSearch<B, M> sight =
        new FixedDepthSearch<>(space.cursors.own(), space.shallowGuesses, meter);
    if (space.traits(board, meter).hasEstimate()) {
      List<M> playable = sight.playableMoves(board, moves, plies);
      return playable.get(random.nextInt(Math.min(choices, playable.size())));
    }
    List<M> playable =
        meter
            .within(Policy.WEAK_LOOK_AHEAD, () -> sight.playableMoves(board, moves, plies))
            .orElse(moves);
    return space.shallowGames.get().afterGames(board, playable, games, random.nextLong(), meter);
  }
}
