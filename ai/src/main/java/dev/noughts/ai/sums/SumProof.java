package dev.noughts.ai.sums;

import com.google.common.base.Suppliers;
import dev.noughts.ai.limits.CallLock;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.ProofMethod;
import dev.noughts.ai.solve.Question;
import dev.noughts.core.Board;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Sum;
import java.util.function.Supplier;

/** Answers for a position that the game declares to be a {@link Sum}. A sum has no draws. */
public final class SumProof<B extends Board> implements ProofMethod<B> {
  private final Rules<B, ?> rules;
  private final Supplier<SumSolver> solver;
  private final CallLock lock = new CallLock();

  public SumProof(Rules<B, ?> rules, Memory memory) {
    this.rules = rules;
    this.solver = Suppliers.memoize(() -> new SumSolver(memory));
  }

  @Override
  public Answer attempt(Question<B> question, long nodes, Meter meter) {
    Answer answer =
        rules
            .asSum(question.board())
            .map(
                sum ->
                    lock.pass(meter, () -> solver.get().moverWins(sum, nodes, meter))
                        .orElse(Answer.UNFINISHED))
            .orElse(Answer.DECLINED);
    return answer.isProof()
        ? question.answerFrom(answer == Answer.YES ? Value.WIN : Value.LOSS)
        : answer;
  }
}
