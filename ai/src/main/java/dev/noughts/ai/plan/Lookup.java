package dev.noughts.ai.plan;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Maps;
import dev.noughts.ai.certificate.Adviser;
import dev.noughts.ai.game.Numbering;
import dev.noughts.ai.graph.Retrograde;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Survey;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * Reads findings off a finished retrograde analysis. The winner always hurries, even if no {@code
 * distance} is wanted: moves that merely keep a win may go round in circles.
 */
record Lookup<B extends Board, M extends Move>(
    Rules<B, M> rules, Retrograde<B> values, boolean distance) implements Adviser<B, M> {
  /** Surveys an unfinished position. Its best move is the earliest of the best {@code moves}. */
  Survey<M> survey(B board, List<M> moves, boolean eachMove) {
    List<M> listed = eachMove ? rules.legalMoves(board) : List.of();
    return new Survey<>(
        move(board, best(board, moves)), Maps.toMap(listed, move -> move(board, move)), List.of());
  }

  @Override
  public M goodMove(B board, boolean mustWin) {
    return best(board, rules.legalMoves(board));
  }

  private Finding<M> move(B board, M move) {
    int merit = merit(board, move);
    Value value = merit == 0 ? Value.DRAW : merit > 0 ? Value.WIN : Value.LOSS;
    if (value == Value.DRAW || !distance) {
      return Finding.of(value, List.of(move));
    }
    List<M> line = new ArrayList<>(List.of(move));
    for (B now = rules.apply(board, move); rules.outcome(now).isEmpty(); ) {
      M next = best(now, rules.legalMoves(now));
      line.add(next);
      now = rules.apply(now, next);
    }
    return new Finding<>(value, OptionalInt.of(line.size()), line);
  }

  private M best(B board, List<M> moves) {
    return Collections.max(moves, Comparator.comparingInt(move -> merit(board, move)));
  }

  /** Is above 0 for a win and below for a loss, and the further from 0 the nearer the end. */
  private int merit(B board, M move) {
    B next = rules.apply(board, move);
    int node = values.graph().nodeOf(next);
    checkState(node != Numbering.ABSENT, "%s has other moves than its canonical form", board);
    Value value = values.value(node);
    int nearness = value == Value.DRAW ? 0 : Integer.MAX_VALUE - values.plies(node);
    return (value == Value.WIN) == (next.toMove() == board.toMove()) ? nearness : -nearness;
  }
}
