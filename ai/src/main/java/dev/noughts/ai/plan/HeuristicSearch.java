package dev.noughts.ai.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import com.google.common.base.Suppliers;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.RatedLine;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Ranks the moves of a position where there is no proof to go by. */
final class HeuristicSearch<B extends Board, M extends Move> {
  private final Call<B, M> call;
  private final Meter meter;
  private final B board;
  private final long seed;
  private final Set<M> candidates;
  private final KnownBounds<B, M> known;
  private final Supplier<Traits> traits;

  HeuristicSearch(Call<B, M> call, B board, long seed) {
    this.call = call;
    this.meter = call.meter();
    this.board = board;
    this.seed = seed;
    candidates = new HashSet<>(call.space().moves().candidates(board));
    known = new KnownBounds<>(call.space(), board, meter);
    traits = Suppliers.memoize(() -> call.space().traits(board, meter));
  }

  /** Puts the game's candidates first, and the moves that are known to lose last. No search. */
  List<M> hopefulFirst(List<M> moves) {
    return moves.stream()
        .sorted(Comparator.comparing(this::isLost).thenComparing(it -> !candidates.contains(it)))
        .toList();
  }

  /**
   * Returns up to {@code count} of the moves, the best first, having used what the limits allow.
   */
  List<RatedLine<M>> among(List<M> moves, int count) {
    Map<Boolean, List<M>> byCandidate =
        moves.stream().filter(it -> !isLost(it)).collect(partitioningBy(candidates::contains));
    List<RatedLine<M>> best = unrefuted(requireNonNull(byCandidate.get(true)), count);
    if (seemLost(best)) {
      List<RatedLine<M>> others = unrefuted(requireNonNull(byCandidate.get(false)), count);
      best = best.isEmpty() || !(seemLost(others) || meter.isExhausted()) ? others : best;
    }
    return best;
  }

  /** Returns the candidate that looks best, unless there was no choice or no time to look. */
  Optional<RatedLine<M>> bestCandidate(List<M> moves, Allowance allowance) {
    List<M> considered = moves.stream().filter(candidates::contains).toList();
    return Optional.of(choose(considered, 1, allowance).get(0)).filter(it -> it.depth() > 0);
  }

  /**
   * Tests the favourite against the opponent's threats before it spends the rest on deeper search.
   */
  private List<RatedLine<M>> unrefuted(List<M> moves, int count) {
    List<M> open = new ArrayList<>(moves);
    while (!open.isEmpty() && traits.get().threats()) {
      List<RatedLine<M>> best = choose(open, count, Policy.GUESS_BEFORE_THREAT_TEST);
      if (meter.isExhausted() || seemLost(best)) {
        return best;
      }
      M favourite = best.get(0).move();
      open.remove(favourite);
      if (!losesToThreats(favourite)) {
        open.add(0, favourite);
        break;
      }
    }
    return open.isEmpty() ? List.of() : choose(open, count, Allowance.ALL);
  }

  private List<RatedLine<M>> choose(List<M> moves, int count, Allowance allowance) {
    Workspace<B, M> space = call.space();
    Evaluation.Search search = space.cursors.evaluation().search(traits.get());
    boolean estimating = search == Evaluation.Search.ALPHA_BETA;
    Chooser<B, M> chooser = space.chooser(search, traits.get(), seed);
    return call.ledger()
        .charge(
            estimating ? Method.PRINCIPAL_VARIATION_SEARCH : Method.MONTE_CARLO,
            () ->
                meter.within(
                    estimating ? allowance : Policy.withinDepth(allowance, meter),
                    () ->
                        chooser.choose(
                            new Chooser.Request<>(
                                board, List.copyOf(moves), count, call.options().history().seen()),
                            meter)))
        .orElse(List.of(RatedLine.unsearched(moves.get(0))));
  }

  private boolean losesToThreats(M move) {
    Question<B> question =
        new Question<>(call.space().rules.apply(board, move), board.toMove().opponent());
    return meter
        .attempt(
            Policy.withinDepth(Policy.THREAT_TEST, meter),
            () -> call.prover().wins(question, Policy.FOR_THREATS, Step.Patience.ENDLESS))
        .orElse(false);
  }

  private boolean isLost(M move) {
    return Score.upper(known.bounds(move)) < 0
        && !call.options().history().seenTwice().contains(call.space().rules.apply(board, move));
  }

  private static boolean seemLost(List<? extends RatedLine<?>> bestFirst) {
    return bestFirst.isEmpty() || bestFirst.get(0).seemsLost();
  }
}
