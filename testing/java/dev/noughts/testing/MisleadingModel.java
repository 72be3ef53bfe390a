package dev.noughts.testing;

import dev.noughts.ai.eval.EvaluatedCursor;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import java.util.function.Function;

/** Stands for a model whose odds are noise, and whose candidates leave out half of the moves. */
record MisleadingModel<B extends Board, M extends Move>() implements Evaluation<B, M> {
  @Override
  public EvaluatedCursor<B, M> on(Cursor<B, M> cursor) {
    return new EvaluatedCursor<>(cursor, new Noise(cursor));
  }

  @Override
  public Search search(Traits traits) {
    return Search.ALPHA_BETA;
  }

  @Override
  public double spread(double sampled) {
    return sampled;
  }

  @Override
  public <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> inner) {
    return new MisleadingModel<>();
  }

  private record Noise(Cursor<?, ?> cursor) implements Evaluator {
    @Override
    public int value() {
      Key key = new Key();
      cursor.key(key);
      return (int) (Table.hash(key.low(), key.high()) % 3000);
    }

    @Override
    public boolean hasOdds() {
      return true;
    }

    @Override
    public void candidateMoves(MoveList into) {
      MoveList legal = new MoveList();
      cursor.legalMoves(legal);
      for (int i = legal.size() - 1; i >= 0; i -= 2) {
        into.add(legal.get(i));
      }
    }

    @Override
    public void order(MoveList moves) {}

    @Override
    public int simulate(Simulation simulation) {
      return simulation.playOut();
    }
  }
}
