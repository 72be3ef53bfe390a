package dev.noughts.ai.eval;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.function.Function;

/** The game's own estimate and candidate moves. */
public record GameEstimate<B extends Board, M extends Move>() implements Evaluation<B, M> {
  private record OfCursor(Cursor<?, ?> cursor) implements Evaluator {
    @Override
    public int value() {
      return cursor.estimate();
    }

    @Override
    public void candidateMoves(MoveList into) {
      cursor.candidateMoves(into);
    }

    /** A cursor lists its moves in the best order that it knows. */
    @Override
    public void order(MoveList moves) {}

    /** An estimate has no known scale, so it cannot stand in for a result. */
    @Override
    public int simulate(Simulation simulation) {
      return simulation.playOut();
    }
  }

  @Override
  public EvaluatedCursor<B, M> on(Cursor<B, M> cursor) {
    return new EvaluatedCursor<>(cursor, new OfCursor(cursor));
  }

  /** Alpha-beta is blind where every estimate is the same. */
  @Override
  public Search search(Traits traits) {
    return traits.hasEstimate() ? Search.ALPHA_BETA : Search.MONTE_CARLO;
  }

  @Override
  public double spread(double sampled) {
    return sampled;
  }

  @Override
  public <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> inner) {
    return new GameEstimate<>();
  }
}
