package dev.noughts.ai.plan;

import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.solve.OracleProof;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Finds a witness: a move that achieves what has been proved of a position. */
record Witness<B extends Board, M extends Move>(Call<B, M> call) {
  /**
   * Returns a move whose {@link Score} reaches {@code goal}, or nothing if the limits end first.
   * One is usually known already; then {@code tieBreakNodes} go to proving an earlier one.
   */
  Optional<M> find(B board, List<M> moves, int goal, long tieBreakNodes) {

    Optional<OracleProof<B>> oracle = call.space().oracle.filter(unused -> isValueAlone(goal));
    Optional<M> known = known(board, oracle, moves, goal);
    if (known.isEmpty() && oracle.isPresent()) {
      call.prepareOracle(board);
      known = known(board, oracle, moves, goal);
    }
    List<M> open = known.map(move -> moves.subList(0, moves.indexOf(move))).orElse(moves);
    Allowance allowance = Allowance.ofNodes(known.isEmpty() ? Limits.NONE : tieBreakNodes);
    Optional<M> found = call.meter().attempt(allowance, () -> search(board, open, goal));
    return found.isPresent() ? found : known;
  }

  /**
   * Returns any move that reaches a goal on the distance, which the position is known to reach. A
   * game that names just one relevant move needs no search.
   */
  Optional<M> findAnyRelevant(B board, int goal) {
    Cursor<B, M> cursor = call.space().cursor;
    cursor.moveTo(board);
    MoveList relevant = new MoveList();
    Question<B> question = Question.about(board, goal);
    if (question.plies() == 0) {
      cursor.legalMoves(relevant);
      relevant.keepFirst(1); // No move can miss the goal.
    } else if (!cursor.relevantMoves(question.player(), question.plies(), relevant)
        || relevant.size() == 0) {
      return find(board, call.space().moves().ranked(board), goal, 0);
    }
    List<M> moves = Arrays.stream(relevant.toArray()).mapToObj(cursor::decode).toList();
    return moves.size() == 1 ? Optional.of(moves.get(0)) : find(board, moves, goal, 0);
  }

  /** Of several known wins the shortest is best, but any draw is as good as another. */
  private Optional<M> known(B board, Optional<OracleProof<B>> oracle, List<M> moves, int goal) {
    KnownBounds<B, M> known = new KnownBounds<>(call.space(), oracle, board, call.meter());
    ToIntFunction<M> score = move -> Score.lower(known.bounds(move));
    return moves.stream()
        .filter(move -> score.applyAsInt(move) >= goal)
        .min(Comparator.comparingInt(move -> -score.applyAsInt(move)));
  }

  private Optional<M> search(B board, List<M> moves, int goal) {
    Predicate<B> movesAgain = next -> next.toMove() == board.toMove();
    return call.prover()
        .firstWanted(
            moves,
            move -> {
              B next = call.space().rules.apply(board, move);
              int later = movesAgain.test(next) ? Score.later(goal) : 1 - Score.later(goal);

              return call.prover()
                  .aboutGoal(
                      next, later, isValueAlone(goal) ? Policy.FOR_MOVE : Policy.FOR_MOVE_DISTANCE);
            },
            after ->
                Score.lower(Score.before(after.bounds(), movesAgain.test(after.board()))) >= goal,
            Step.Patience.ENDLESS);
  }

  private static boolean isValueAlone(int goal) {
    return goal == 0 || goal == 1;
  }
}
