package dev.noughts.ai.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.model.GridPlanes;
import dev.noughts.ai.model.MoveOutputs;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.model.SquareLayout;
import dev.noughts.ai.model.TrainedConvNet;
import dev.noughts.ai.network.Architecture;
import dev.noughts.ai.network.ForwardPass;
import dev.noughts.ai.network.Kernel;
import dev.noughts.ai.network.Softmax;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * A trained convolutional network, as the policy and value of Monte-Carlo search.
 *
 * @param game the rules whose grid it reads
 * @param inner gives the position of that game within one of {@code rules}
 */
public record ConvNet<B extends Board, G extends Board, M extends Move>(
    Rules<B, M> rules,
    NotatedRules<G, M> game,
    Function<B, G> inner,
    TrainedConvNet trained,
    SquareLayout layout,
    Architecture architecture,
    EvaluationCache<G, M> cache)
    implements Evaluation<B, M> {
  public static <B extends Board, M extends Move> ConvNet<B, B, M> of(
      Rules<B, M> rules, TrainedConvNet trained) {
    trained.checkSuits(rules);
    SquareLayout layout = SquareLayout.of(rules).orElseThrow();
    return new ConvNet<>(
        rules,
        (NotatedRules<B, M>) rules,
        Function.identity(),
        trained,
        layout,
        trained.architecture(layout),
        new EvaluationCache<>());
  }

  /** Returns this evaluation with other weights of the same architecture. */
  public ConvNet<B, G, M> with(TrainedConvNet other) {
    return new ConvNet<>(rules, game, inner, other, layout, architecture, new EvaluationCache<>());
  }

  @Override
  public EvaluatedCursor<B, M> on(Cursor<B, M> cursor) {
    if (cursor instanceof PlainCursor<B, M> plain) {
      return new EvaluatedCursor<>(cursor, new OfCursor<>(this, cursor, plain::board));
    }
    BoardLine<B, M> line = new BoardLine<>(cursor, rules);
    return new EvaluatedCursor<>(
        FollowedCursor.of(cursor, line), new OfCursor<>(this, cursor, line::board));
  }

  @Override
  public Search search(Traits traits) {
    return Search.MONTE_CARLO;
  }

  @Override
  public double spread(double sampled) {
    return Nnue.SPREAD;
  }

  @Override
  public <C extends Board> Evaluation<C, M> through(Rules<C, M> outer, Function<C, B> within) {
    return new ConvNet<>(outer, game, within.andThen(inner), trained, layout, architecture, cache);
  }

  private static final class OfCursor<B extends Board, G extends Board, M extends Move>
      implements Evaluator, Evaluator.PolicyAndValue {
    private final ConvNet<B, G, M> net;
    private final Cursor<B, M> cursor;
    private final Supplier<B> board;
    private final int[] identity;
    private final GridPlanes<G, M> planes;

    /** Many cursors serve only a proof, and never need the activations. */
    private final Supplier<ForwardPass> pass;

    OfCursor(ConvNet<B, G, M> net, Cursor<B, M> cursor, Supplier<B> board) {
      this.net = net;
      this.cursor = cursor;
      this.board = board;
      identity = net.layout.identity();
      planes = new GridPlanes<>(net.game, net.layout, net.trained.alphabet());
      pass = Suppliers.memoize(() -> new ForwardPass(net.architecture, Kernel.fastest()));
    }

    private EvaluationCache.Entry<G, M> judge() {
      return net.cache.get(net.inner.apply(board.get()), this::evaluate);
    }

    private EvaluationCache.Entry<G, M> evaluate(G position) {
      ForwardPass outputs = pass.get();
      outputs.run(net.trained.weights(), planes.read(position, identity));
      return new EvaluationCache.Entry<>(
          position,
          outputs.output(MoveOutputs.BOARD, MoveOutputs.VALUE),
          planes.moves().legal(),
          planes.moves().logits(outputs));
    }

    private float logOdds() {
      return judge().logOdds();
    }

    @Override
    public float expected() {
      return Softmax.chanceOf(logOdds());
    }

    @Override
    public float[] logits(int[] moves) {
      EvaluationCache.Entry<G, M> judged = judge();
      float[] all = judged.logits();
      List<M> legal = judged.legal();
      if (cursor instanceof PlainCursor) {
        return pick(all, moves, code -> code);
      }
      Map<M, Integer> indices = Maps.newHashMapWithExpectedSize(legal.size());
      legal.forEach(move -> indices.put(move, indices.size()));
      return pick(all, moves, code -> requireNonNull(indices.get(cursor.decode(code))));
    }

    private static float[] pick(float[] all, int[] moves, IntUnaryOperator indexOf) {
      float[] picked = new float[moves.length];
      for (int i = 0; i < moves.length; i++) {
        picked[i] = all[indexOf.applyAsInt(moves[i])];
      }
      return picked;
    }

    @Override
    public Optional<PolicyAndValue> policy() {
      return Optional.of(this);
    }

    @Override
    public int value() {
      return Ints.constrainToRange(Math.round(logOdds() * Network.ESTIMATE_UNIT), -10_000, 10_000);
    }

    @Override
    public void candidateMoves(MoveList into) {
      cursor.candidateMoves(into);
    }

    /**
     * The policy costs too much for every node of a proof. The search asks for it where much work
     * lies ahead.
     */
    @Override
    public void order(MoveList moves) {}

    @Override
    public int simulate(Simulation simulation) {
      return Math.round(
          Points.WIN * (cursor.toMove() == Player.FIRST ? expected() : 1 - expected()));
    }
  }
}
