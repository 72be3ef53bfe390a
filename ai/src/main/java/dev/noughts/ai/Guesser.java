package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses a move where there is no proof to go by. */
record Guesser<B extends Board, M extends Move>(
    Rules<B, M> rules, Searches<B, M> searches, Meter meter) {

  /** Returns a move that wins the game there and then, whatever the limits. */
  Optional<M> winAtOnce(B board, List<M> moves) {
    Player mover = board.toMove();
    return winsWithin(board, mover, 1)
        ? moves.stream().filter(m -> winsWithin(rules.apply(board, m), mover, 0)).findFirst()
        : Optional.empty();
  }

  /** Returns the first move that gives the opponent no win in one, whatever the limits. */
  M safest(B board, List<M> moves) {
    Player opponent = board.toMove().opponent();
    // One question about the whole position saves one for each of its moves when all of them lose.
    for (int plies = 1; plies >= 0; plies--) {
      if (!winsWithin(board, opponent, plies + 1)) {
        for (M move : moves) {
          if (!winsWithin(rules.apply(board, move), opponent, plies)) {
            return move;
          }
        }
      }
    }
    return moves.get(0);
  }

  /** Returns the best of {@code moves} that the rest of the limits can find. */
  M guess(B board, List<M> moves) {
    Set<M> candidates = new HashSet<>(searches.moves().candidates(board));
    List<M> ordered = new ArrayList<>(moves);
    ordered.sort(Comparator.comparing(move -> !candidates.contains(move)));
    List<M> playable = new ArrayList<>();
    meter.attempt(0.5, Limits.NONE, () -> screen(board, ordered, candidates.size(), playable));
    if (!playable.isEmpty()) {
      ordered.add(0, searches.lookahead(meter).bestMove(board, playable));
    }
    return safest(board, ordered);
  }

  /** Collects the candidates not shown to lose, or failing those the first other such move. */
  private List<M> screen(B board, List<M> moves, int candidates, List<M> playable) {
    Player opponent = board.toMove().opponent();
    for (int i = 0; i < moves.size() && (i < candidates || playable.isEmpty()); i++) {
      meter.check();
      B next = rules.apply(board, moves.get(i));
      double share = 1.0 / Math.max(candidates - i, 3);
      if (!meter.attempt(share, Limits.NONE, () -> isLost(next, opponent)).orElse(false)) {
        playable.add(moves.get(i));
      }
    }
    return playable;
  }

  private boolean isLost(B board, Player opponent) {
    // A single node finds what an unfinished proof has left in the table.
    return winsWithin(board, opponent, 1)
        || searches.threats().wins(board, opponent, meter, 0.99)
        || meter
            .attempt(1, 1, () -> searches.prover().wins(board, opponent, Cursor.UNLIMITED, meter))
            .orElse(false);
  }

  private boolean winsWithin(B board, Player player, int plies) {
    return searches.prover().wins(board, player, plies, meter.freeCounter());
  }
}
