package dev.noughts.ai.plan;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Survey;
import dev.noughts.ai.solve.MarginSearch;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One call's work on the final lead of a position and of its moves, in a game won on points. */
final class Margins<B extends Board, M extends Move> {
  private final Call<B, M> call;
  private final B board;
  private final List<M> moves;
  private final CallResults<B, M> found;
  private final Map<M, Integer> ofMoves = new HashMap<>();

  // The bounds hold the margin. The best move, once set, achieves at least the lower bound.
  private int bounds = Table.ABSENT;
  private @Nullable M best;

  Margins(Call<B, M> call, B board, List<M> moves, CallResults<B, M> found) {
    this.call = call;
    this.board = board;
    this.moves = moves;
    this.found = found;
  }

  boolean isOpen() {
    return call.space().hasMargins() && Score.lower(bounds) < Score.upper(bounds);
  }

  boolean hasMove() {
    return best != null;
  }

  boolean knows(M move) {
    return ofMoves.containsKey(move);
  }

  /** Narrows the position's margin until it is exact; or unwinds, and keeps what it has found. */
  void measurePosition() {
    // A search that is cut short must not prefer a smaller lead to one that ends the game.
    for (M move : moves) {
      B next = call.space().rules.apply(board, move);
      if (call.space().rules.outcome(next).isPresent()) {
        int lead = call.space().margins().atEnd(next);
        narrow(Score.bounds(next.toMove() == board.toMove() ? lead : -lead, Score.END));
      }
    }
    search(board, this::narrow);
  }

  private void narrow(int proved) {
    int next = Score.both(bounds, proved);
    Value value = Score.valueOf(next);
    if (value != Value.UNKNOWN
        && (Score.lower(next) > -MarginSearch.MAX_MARGIN || Score.lower(next) == Score.upper(next))
        && (best == null || Score.lower(next) > Score.lower(bounds))) {
      best = call.space().margins().moveReaching(board, moves, Score.lower(next), call.meter());
      if (found.position().isEmpty()) {
        found.setPosition(Finding.of(value, List.of(best)));
      }
    }
    bounds = next;
    if (best != null && !isOpen()) {
      ofMoves.put(best, Score.lower(bounds));
      found.addValue(best, value);
    }
  }

  /** Finds the margin of a move for the player who makes it; or unwinds. */
  void measureMove(M move) {
    B next = call.space().rules.apply(board, move);
    search(next, unused -> {})
        .ifPresent(after -> addMove(move, next.toMove() == board.toMove() ? after : -after));
  }

  private void addMove(M move, int margin) {
    ofMoves.put(move, margin);
    found.addValue(move, Score.valueOf(Score.exactly(margin)));
    if (ofMoves.size() == moves.size() && isOpen()) {
      best = Collections.max(moves, Comparator.comparing(ofMoves::get));
      bounds = Score.exactly(requireNonNull(ofMoves.get(best)));
    }
  }

  /** Adds the margins to a call's other results. The best move becomes the one with most points. */
  Survey<M> addTo(Survey<M> survey) {
    if (best == null && ofMoves.isEmpty()) {
      return survey;
    }
    Finding<M> position = best == null ? survey.position() : survey.position().startingWith(best);
    Map<M, Finding<M>> each = new LinkedHashMap<>(survey.moves());
    ofMoves.forEach(
        (move, margin) -> each.computeIfPresent(move, (same, it) -> it.withMargin(margin)));
    return new Survey<>(
        isOpen() ? position : position.withMargin(Score.lower(bounds)), each, survey.guesses());
  }

  private OptionalInt search(B position, IntConsumer progress) {
    try {
      return OptionalInt.of(
          call.ledger()
              .charge(
                  Method.MARGIN_SEARCH,
                  () -> call.space().margins().margin(position, progress, call.meter())));
    } catch (TooLarge e) {
      return OptionalInt.empty();
    }
  }
}
