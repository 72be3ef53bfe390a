package dev.noughts.ai.solve;

import dev.noughts.ai.limits.CallLock;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.OracleBudget;
import dev.noughts.ai.limits.Scratch;
import dev.noughts.core.Board;
import dev.noughts.core.Value;
import dev.noughts.core.search.Oracle;
import java.util.Optional;
import java.util.function.Supplier;

/** Asks the game's {@link Oracle}, and lets it do its lengthy work. */
public final class OracleProof<B extends Board> implements ProofMethod<B> {
  private final Oracle<B> oracle;
  private final Memory.Account memory;
  private final Optional<Scratch> scratch;
  private final boolean book;
  private final CallLock lock = new CallLock();

  public OracleProof(Oracle<B> oracle, Memory memory, boolean book) {
    this.oracle = oracle;
    this.memory = memory.newAccount();
    this.scratch = memory.scratch();
    this.book = book;
  }

  /** Returns what the oracle knows at once of an unfinished position. */
  public Value value(B board, Meter meter) {
    return lock.pass(meter, () -> oracle.value(board)).orElse(Value.UNKNOWN);
  }

  /** Lets the oracle work on a position and its moves, and returns whether more is to come. */
  public boolean prepare(B board, long nodes, Meter meter) {
    OracleBudget budget = new OracleBudget(meter, memory, scratch, book, nodes);
    Supplier<Boolean> work =
        () -> {
          oracle.prepare(board, budget);
          return budget.wasPostponed();
        };
    return lock.pass(meter, () -> meter.onShare(1, work).orElse(true)).orElse(true);
  }

  @Override
  public Answer attempt(Question<B> question, long nodes, Meter meter) {
    return lock.pass(meter, () -> answer(question, nodes, meter)).orElse(Answer.UNFINISHED);
  }

  private Answer answer(Question<B> question, long nodes, Meter meter) {
    B board = question.board();
    boolean more = oracle.value(board) == Value.UNKNOWN && prepare(board, nodes, meter);
    Value value = oracle.value(board);
    if (value == Value.UNKNOWN) {
      return more ? Answer.UNFINISHED : Answer.DECLINED;
    }
    return question.answerFrom(value);
  }
}
