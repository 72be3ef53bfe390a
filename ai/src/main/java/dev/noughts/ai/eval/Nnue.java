package dev.noughts.ai.eval;

import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.model.Accumulator;
import dev.noughts.ai.model.MovePriors;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.model.TrainedNnue;
import dev.noughts.ai.policy.MonteCarloTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A trained network, with the features through which it sees a game. */
public record Nnue<B extends Board, M extends Move>(
    Rules<B, M> rules, TrainedNnue trained, Features<B> features) implements Evaluation<B, M> {
  /** A value is log-odds, so the lead for three games in four is known. */
  static final double SPREAD = Network.ESTIMATE_UNIT * StrictMath.log(3);

  public Nnue {
    trained = trained.widenedTo(features.count());
  }

  /** Refuses a game that has other features than the network. */
  public static <B extends Board, M extends Move> Nnue<B, M> of(
      Rules<B, M> rules, TrainedNnue trained) {
    return new Nnue<>(rules, trained, trained.featuresOf(rules));
  }

  public int value(B board) {
    Accumulator sums = new Accumulator(trained.network());
    features.list(board, sums);
    return sums.estimate(board.toMove(), sink -> features.list(board, sink));
  }

  /** Returns the cursor if it lists the features that this network reads. */
  public Optional<FeatureCursor<B, M>> listing(Cursor<B, M> cursor) {
    return trained.grid().isEmpty() && cursor instanceof FeatureCursor<B, M> listing
        ? Optional.of(listing)
        : Optional.empty();
  }

  @Override
  public EvaluatedCursor<B, M> on(Cursor<B, M> cursor) {
    Optional<FeatureCursor<B, M>> listing = listing(cursor);
    if (listing.isPresent()) {
      AccumulatorStack<B> sums = new AccumulatorStack<>(listing.get(), trained.network());
      MovePriors priors =
          trained.network().ranksMoves() ? new MovePriors(listing.get(), trained.network()) : null;
      return new EvaluatedCursor<>(
          FollowedCursor.of(cursor, sums), new OfCursor(cursor, sums::value, priors));
    } else if (cursor instanceof PlainCursor<B, M> plain) {
      return new EvaluatedCursor<>(cursor, new OfCursor(cursor, () -> value(plain.board()), null));
    }
    BoardLine<B, M> line = new BoardLine<>(cursor, rules);
    return new EvaluatedCursor<>(
        FollowedCursor.of(cursor, line), new OfCursor(cursor, () -> value(line.board()), null));
  }

  /**
   * Among many moves with no priors, alpha-beta sees too few plies to make up for a small network's
   * errors.
   */
  @Override
  public Search search(Traits traits) {
    return traits.selective() || traits.branching() < MonteCarloTuning.WIDE_GAME
        ? Search.ALPHA_BETA
        : Search.MONTE_CARLO;
  }

  @Override
  public double nodeCost() {
    return 2;
  }

  @Override
  public double spread(double sampled) {
    return SPREAD;
  }

  @Override
  public <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> inner) {
    return new Nnue<>(
        outer,
        trained,
        new Features<C>() {
          @Override
          public int count() {
            return features.count();
          }

          @Override
          public void list(C board, Sink into) {
            features.list(inner.apply(board), into);
          }
        });
  }

  private record OfCursor(Cursor<?, ?> cursor, IntSupplier network, @Nullable MovePriors priors)
      implements Evaluator {
    @Override
    public int value() {
      return network.getAsInt();
    }

    @Override
    public boolean hasOdds() {
      return true;
    }

    @Override
    public void candidateMoves(MoveList into) {
      if (priors == null) {
        cursor.candidateMoves(into);
      } else {
        priors.select(into);
      }
    }

    @Override
    public void order(MoveList moves) {
      if (priors != null) {
        priors.order(moves);
      }
    }

    /** A playout sees the long connections that the network misses, and feeds RAVE. */
    @Override
    public int simulate(Simulation simulation) {
      double chance = 1 / (1 + Math.exp(-(double) value() / Network.ESTIMATE_UNIT));
      double expected = Points.WIN * (cursor.toMove() == Player.FIRST ? chance : 1 - chance);
      return (int)
          Math.round(
              MonteCarloTuning.NETWORK_SHARE * expected
                  + (1 - MonteCarloTuning.NETWORK_SHARE) * simulation.playOut());
    }
  }
}
