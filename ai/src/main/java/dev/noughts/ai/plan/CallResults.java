package dev.noughts.ai.plan;

import com.google.common.collect.Maps;
import dev.noughts.ai.play.RatedLine;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Survey;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** What a call has found so far about a position and its moves, and what follows from that. */
final class CallResults<B extends Board, M extends Move> {
  private final Call<B, M> call;
  private final B board;
  private final List<M> moves;
  private final Map<M, Finding<M>> ofMoves = new HashMap<>();
  private Optional<Finding<M>> position = Optional.empty();
  private List<RatedLine<M>> guesses = List.of();

  /** Starts with a move that wins at once, if there is one. That is found whatever the limits. */
  CallResults(Call<B, M> call, B board, List<M> moves) {
    this.call = call;
    this.board = board;
    this.moves = moves;
    call.space()
        .tactics()
        .winAtOnce(board, moves)
        .ifPresent(move -> setPosition(new Finding<>(Value.WIN, OptionalInt.of(1), List.of(move))));
  }

  /** Returns the position's value with a move that keeps it, once both are proved. */
  Optional<Finding<M>> position() {
    List<M> wins = position.isPresent() || ofMoves.isEmpty() ? List.of() : movesValued(Value.WIN);
    if (!wins.isEmpty()) {
      setPosition(Finding.of(Value.WIN, wins.subList(0, 1)));
    } else if (position.isEmpty() && ofMoves.size() == moves.size()) {
      List<M> draws = movesValued(Value.DRAW);
      setPosition(
          draws.isEmpty()
              ? Finding.of(Value.LOSS, List.of(call.space().tactics().safest(board, moves)))
              : Finding.of(Value.DRAW, draws.subList(0, 1)));
    }
    return position;
  }

  void setPosition(Finding<M> proved) {
    position = Optional.of(proved);
    setMove(proved);
    if (proved.value() == Value.LOSS) {
      moves.forEach(move -> addValue(move, Value.LOSS));
    }
  }

  Finding<M> of(M move) {
    Finding<M> known = ofMoves.get(move);
    return known != null ? known : Finding.of(Value.UNKNOWN, List.of(move));
  }

  void setMove(Finding<M> proved) {
    ofMoves.put(proved.line().get(0), proved);
  }

  void addValue(M move, Value value) {
    if (value != Value.UNKNOWN) {
      ofMoves.putIfAbsent(move, Finding.of(value, List.of(move)));
    }
  }

  List<M> movesValued(Value value) {
    return moves.stream().filter(move -> of(move).value() == value).toList();
  }

  boolean hasGuesses() {
    return !guesses.isEmpty();
  }

  /** Takes a new ranking, unless a limit stopped it before it had looked at anything. */
  void setGuesses(List<RatedLine<M>> bestFirst) {
    if (guesses.isEmpty() || (!bestFirst.isEmpty() && bestFirst.get(0).depth() > 0)) {
      guesses = bestFirst;
    }
  }

  /** Concludes the call, with a finding for {@code eachMove} if that is wanted. */
  Survey<M> survey(boolean eachMove) {
    Finding<M> best = position().orElseGet(() -> Finding.of(Value.UNKNOWN, List.of(bestGuess())));
    M move = best.line().get(0);
    List<RatedLine<M>> unproved = new ArrayList<>();
    if (eachMove) {
      guesses.stream().filter(it -> isWorthAGuess(it.move(), move)).forEach(unproved::add);
      if (!ofMoves.containsKey(move)
          && (unproved.isEmpty() || !unproved.get(0).move().equals(move))) {
        unproved.add(0, RatedLine.unsearched(move));
      }
    }
    List<M> listed = eachMove ? call.space().rules.legalMoves(board) : List.of();
    return new Survey<>(best, Maps.toMap(listed, this::of), unproved);
  }

  /**
   * Prefers a proved draw, then the guesses, then any move that is not known to lose. A move that
   * is proved to lose later still beats one that loses at once.
   */
  private M bestGuess() {
    Set<M> preferred = new LinkedHashSet<>(movesValued(Value.DRAW));
    guesses.stream()
        .map(RatedLine::move)
        .filter(move -> !ofMoves.containsKey(move))
        .forEach(preferred::add);
    preferred.addAll(
        new HeuristicSearch<>(call, board, 0).hopefulFirst(movesValued(Value.UNKNOWN)));
    preferred.addAll(moves);
    return call.space().tactics().safest(board, List.copyOf(preferred));
  }

  private boolean isWorthAGuess(M move, M best) {
    return !ofMoves.containsKey(move)
        && call.space().tactics().safest(board, List.of(move, best)).equals(move);
  }
}
