package dev.noughts.ai.eval;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.function.Function;

/** Judges by playouts alone. Another evaluation only says which moves are worth playing. */
public record RandomGames<B extends Board, M extends Move>(Evaluation<B, M> moves)
    implements Evaluation<B, M> {
  private record OfCursor(Evaluator moves) implements Evaluator {
    /** Without a playout, all positions look even. */
    @Override
    public int value() {
      return 0;
    }

    @Override
    public void candidateMoves(MoveList into) {
      moves.candidateMoves(into);
    }

    @Override
    public void order(MoveList listed) {
      moves.order(listed);
    }

    @Override
    public int simulate(Simulation simulation) {
      return simulation.playOut();
    }
  }

  @Override
  public EvaluatedCursor<B, M> on(Cursor<B, M> cursor) {
    EvaluatedCursor<B, M> guided = moves.on(cursor);
    return new EvaluatedCursor<>(guided.cursor(), new OfCursor(guided.evaluator()));
  }

  @Override
  public Search search(Traits traits) {
    return Search.MONTE_CARLO;
  }

  @Override
  public double spread(double sampled) {
    return 0;
  }

  @Override
  public <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> inner) {
    return new RandomGames<>(moves.through(outer, inner));
  }
}
