package dev.noughts.ai.plan;

import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.game.Nearness;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Skill;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Chooses one move as a person of some {@link Skill} would. It takes a win that it sees, notices a
 * few moves that it does not see lose, and weighs only those.
 */
record FalliblePlayer<B extends Board, M extends Move>(
    Call<B, M> call, B board, Skill skill, long nodes, Random random) {

  /**
   * Each step leaves a share to the next, in case a limit of the solver's is less than the work.
   */
  M choose() {
    Nearness<M> moves = Nearness.of(call.space().rules, board, random);
    return seenWin(moves.nearFirst())
        .orElseGet(
            () -> weigh(call.meter().onShare(0.5, () -> noticed(moves)).orElse(moves.near())));
  }

  /** Returns one of the quickest wins within sight. */
  private Optional<M> seenWin(List<M> moves) {
    if (skill.pliesToAWin() == 0) {
      return Optional.empty();
    }
    return call.space()
        .tactics()
        .winAtOnce(board, moves)
        .or(() -> call.meter().attempt(new Allowance(0.3, nodes / 3), () -> laterWin(moves)));
  }

  private Optional<M> laterWin(List<M> moves) {
    return IntStream.rangeClosed(2, skill.pliesToAWin())
        .filter(plies -> isWon(new Question<>(board, board.toMove(), plies)))
        .boxed()
        .findFirst()
        .flatMap(plies -> new Witness<>(call).find(board, moves, Score.goal(true, plies), 0));
  }

  /** If every move loses, it notices those that hold out longest. */
  private List<M> noticed(Nearness<M> moves) {
    int count = skill.movesWeighed(moves.near().size(), random);
    long nodesForEach = nodes / 3 / count + 2L * moves.nearFirst().size();
    for (int plies = skill.pliesToALoss(); ; plies--) {
      int sight = plies;
      List<M> safe =
          moves.nearFirst().stream()
              .filter(move -> !loses(move, sight, nodesForEach))
              .limit(count)
              .toList();
      if (!safe.isEmpty()) {
        return safe;
      }
    }
  }

  private boolean loses(M move, int plies, long allowed) {
    if (plies == 0) {
      return false;
    }
    Question<B> question =
        new Question<>(call.space().rules.apply(board, move), board.toMove().opponent(), plies - 1);
    return call.meter().onNodes(allowed, () -> isWon(question)).orElse(false);
  }

  private boolean isWon(Question<B> question) {
    return call.prover().wins(question, Policy.FOR_DISTANCE, Step.Patience.ENDLESS).orElse(false);
  }

  private M weigh(List<M> moves) {
    if (moves.size() == 1) {
      return moves.get(0);
    }
    Traits traits = call.space().traits(board, call.meter());
    Chooser<B, M> chooser =
        call.space()
            .chooser(call.space().cursors.evaluation().search(traits), traits, random.nextLong());
    var request =
        new Chooser.Request<>(
            board, moves, skill.givesWay() ? moves.size() : 1, call.options().history().seen());
    return call.meter()
        .onNodes(nodes, () -> chooser.choose(request, call.meter()))
        .map(ranked -> ranked.get(ranked.size() - 1).move())
        .orElse(moves.get(0));
  }
}
