package dev.noughts.ai.plan;

import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Skill;
import dev.noughts.ai.result.Finding;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** How the computer players choose one move, leaving the choice among equals to {@code random}. */
public record Players<B extends Board, M extends Move>(Call<B, M> call, Random random) {
  /** The first move is chosen more widely than the rest, so that games differ from the start. */
  private static final int OPENING_GRADES = 3;

  /** Returns any legal move. */
  public M any(B board) {
    List<M> moves = call.space().rules.legalMoves(board);
    return moves.get(random.nextInt(moves.size()));
  }

  /** Returns a best move, or the best guess. */
  public M best(B board) {
    int grades = board.equals(call.space().rules.initialBoard()) ? OPENING_GRADES : 1;
    List<M> moves = call.space().moves().varied(board, grades, random);
    Finding<M> finding = call.run(board, moves, Purpose.PLAY, random.nextLong()).position();
    call.space().bookReach().note(board, finding);
    return finding.line().get(0);
  }

  /** Returns the move that does best in random games, with no attempt at a proof. */
  public M monteCarlo(B board) {
    Workspace<B, M> space = call.space();
    Meter meter = call.meter();
    List<M> moves = space.moves().ranked(board);
    Chooser<B, M> chooser = space.randomGames.get().chooser(random.nextLong());

    var request = new Chooser.Request<>(board, moves, 1, call.options().history().seen());
    Supplier<M> search = () -> chooser.choose(request, meter).get(0).move();
    return space
        .tactics()
        .winAtOnce(board, moves)
        .or(() -> meter.within(Policy.monteCarloPlayer(meter), search))
        .orElseGet(() -> space.tactics().safest(board, moves));
  }

  /**
   * Returns the move of a level, which works from nothing so that its strength is always the same.
   */
  public M atLevel(B board, int level) {
    Skill skill = Skill.draw(level, random);
    Traits traits = call.space().traits(board, call.meter());
    double nodeCost =
        call.space().cursors.evaluation().nodeCost()
            * (traits.cursor() ? 1 : Skill.COST_OF_PLAIN_RULES);
    long nodes = skill.nodes(traits.branching(), nodeCost);
    Limits work =
        skill.isFlawless()
            ? new Limits(Limits.NONE, nodes, 1)
            : new Limits(Limits.NONE, Limits.NONE, 1, Math.max(1, skill.pliesToALoss()));
    return call.afresh(
        work,
        own ->
            skill.isFlawless()
                ? new Players<>(own, random).best(board)
                : new FalliblePlayer<>(own, board, skill, nodes, random).choose());
  }
}
