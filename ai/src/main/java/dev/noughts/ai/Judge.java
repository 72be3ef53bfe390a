package dev.noughts.ai;

import com.google.common.math.LongMath;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One call's work on a position: first the value, then a move that keeps it, then the distance. */
final class Judge<B extends Board, M extends Move> {
  /** With at most this many legal moves the distance is proved, whatever it costs. */
  static final int FEW_MOVES = 16;

  // With more, these are the nodes spent on trying: for a report, and for a move in a game.
  static final long REPORT_NODES = 5_000;
  static final long PLAY_NODES = 100_000;

  /** With more moves than this a proof is unlikely, and most of the time goes to guessing well. */
  private static final int MANY_MOVES = 64;

  private final Rules<B, M> rules;
  private final Searches<B, M> searches;
  private final Meter meter;
  private final long distanceNodes;
  private final Guesser<B, M> guesser;

  Judge(Rules<B, M> rules, Searches<B, M> searches, Meter meter, long distanceNodes) {
    this.rules = rules;
    this.searches = searches;
    this.meter = meter;
    this.distanceNodes = distanceNodes;
    this.guesser = new Guesser<>(rules, searches, meter);
  }

  /** Solves a position, preferring among equal moves the earliest of {@code moves}. */
  Solution<M> solve(B board, List<M> moves) {
    return meter.stamp(prove(board, moves, 0.8).orElseGet(() -> guess(board, moves)));
  }

  /** Tries to prove a position on a share of the limits; the distance may take the rest. */
  Optional<Finding<M>> prove(B board, List<M> moves, double share) {
    if (moves.isEmpty()) {
      return Optional.of(finished(board));
    }
    Optional<Finding<M>> proved =
        guesser
            .winAtOnce(board, moves)
            .map(this::winBy)
            .or(() -> meter.attempt(share, Limits.NONE, () -> valueAndMove(board, moves)));
    return proved.map(found -> withDistance(board, moves, found, moves.size()));
  }

  Finding<M> guess(B board, List<M> moves) {
    return Finding.of(Value.UNKNOWN, List.of(guesser.guess(board, moves)));
  }

  /** Returns the value of a position with no move to show for it, or throws {@link Meter.Stop}. */
  Finding<M> valueAlone(B board) {
    return rules.outcome(board).isPresent()
        ? finished(board)
        : Finding.of(value(board, 1), List.of());
  }

  /** Adds the distance, if it is cheap or the position asked about has few {@code rootMoves}. */
  Finding<M> withDistance(B board, List<M> moves, Finding<M> found, int rootMoves) {
    if (distanceNodes == 0 || found.value() == Value.DRAW || found.plies().isPresent()) {
      return found;
    }
    long allowed = rootMoves > MANY_MOVES ? distanceNodes / 5 : distanceNodes;
    long nodes = rootMoves <= FEW_MOVES ? Limits.NONE : allowed;
    return new Distance<>(rules, searches, meter).refine(board, moves, found, nodes);
  }

  private Finding<M> finished(B board) {
    Value value = rules.outcome(board).orElseThrow().valueFor(board.toMove());
    return new Finding<>(
        value, value == Value.DRAW ? OptionalInt.empty() : OptionalInt.of(0), List.of());
  }

  private Finding<M> winBy(M move) {
    return new Finding<>(Value.WIN, OptionalInt.of(1), List.of(move));
  }

  private Finding<M> valueAndMove(B board, List<M> moves) {
    searches.prepare(board, meter);
    Value value = value(board, moves.size() > MANY_MOVES ? 0.1 : 1);
    M move = value == Value.LOSS ? guesser.safest(board, moves) : witness(board, moves, value);
    return Finding.of(value, List.of(move));
  }

  private Value value(B board, double searchShare) {
    Player mover = board.toMove();
    Value value = searches.shortcut(board, meter);
    if (value != Value.UNKNOWN) {
      return value;
    } else if (searches.threats().wins(board, mover, meter, 0.25)) {
      return Value.WIN;
    } else if (searches.threats().wins(board, mover.opponent(), meter, 0.1)) {
      return Value.LOSS;
    }
    return meter
        .attempt(searchShare, Limits.NONE, () -> searchValue(board))
        .orElseThrow(Meter.Stop::new);
  }

  private Value searchValue(B board) {
    if (searchWins(board, board.toMove())) {
      return Value.WIN;
    }
    return searchWins(board, board.toMove().opponent()) ? Value.LOSS : Value.DRAW;
  }

  /**
   * Finds a move that keeps a win or a draw. One is usually proved already, so all get a few nodes
   * before any gets many.
   */
  private M witness(B board, List<M> moves, Value value) {
    Player attacker = value == Value.WIN ? board.toMove() : board.toMove().opponent();
    List<M> open = moves;
    long nodes = moves.size() <= FEW_MOVES ? 4096 : 16;
    for (; !open.isEmpty(); nodes = LongMath.saturatedMultiply(nodes, 16)) {
      List<M> undecided = new ArrayList<>();
      for (M move : open) {
        meter.check();
        B next = rules.apply(board, move);
        Optional<Boolean> wins = meter.attempt(1, nodes, () -> wins(next, attacker));
        if (wins.isEmpty()) {
          undecided.add(move);
        } else if (wins.get() == (value == Value.WIN)) {
          return move;
        }
      }
      if (nodes == Limits.NONE && !undecided.isEmpty()) {
        throw new Meter.Stop();
      }
      open = undecided;
    }
    throw new IllegalStateException(
        "No move keeps the value of " + board + ": check the game's hooks with Conformance");
  }

  private boolean wins(B board, Player player) {
    Optional<Outcome> outcome = rules.outcome(board);
    if (outcome.isPresent()) {
      return outcome.get() == Outcome.winFor(player);
    }
    Value value = searches.shortcut(board, meter);
    if (value != Value.UNKNOWN) {
      return value == (player == board.toMove() ? Value.WIN : Value.LOSS);
    }
    return searches.threats().wins(board, player, meter, 0.5) || searchWins(board, player);
  }

  private boolean searchWins(B board, Player player) {
    return searches.prover().wins(board, player, Cursor.UNLIMITED, meter);
  }
}
