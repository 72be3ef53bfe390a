package dev.noughts.ai.sums;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.ParallelSearch;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Player;
import dev.noughts.core.search.Sum;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Values sums of impartial parts. Normal play needs only their nim-values. Misère play reduces each
 * to its canonical {@link Forms form}, and then needs a {@link Quotient}, a {@link SumTable} or a
 * search over the forms.
 */
final class SumSolver {
  /** Sums of fewer parts are quicker to search than their quotient is to find. */
  private static final int QUOTIENT_PARTS = 4;

  private final PartForms nimValues;
  private final PartForms parts;
  private final Forms forms;
  private final ParallelSearch<SumCursor.Position> search;
  private final Memory.Account tableMemory;
  private Optional<Quotient> quotient = Optional.empty();
  private int formsInQuotient;
  private long searchedNodes;
  private @Nullable SumTable table;

  SumSolver(Memory memory) {
    nimValues = new PartForms(memory, /* normalPlay= */ true);
    parts = new PartForms(memory);
    forms = parts.forms();
    search = ParallelSearch.forSums(Cursors.from(() -> new SumCursor(forms)), new Table(memory));
    tableMemory = memory.newAccount();
  }

  /** Says, in a turn of so many nodes, whether the side to move wins. */
  Answer moverWins(Sum sum, long nodes, Meter meter) {
    return meter.onNodes(nodes, () -> moverWins(sum, meter)).orElse(Answer.UNFINISHED);
  }

  private Answer moverWins(Sum sum, Meter meter) {
    return (sum.misere() ? parts : nimValues)
        .formsOf(sum.parts(), meter.counter())
        .map(all -> sum.misere() ? winsMisere(all, meter) : Answer.of(PartForms.nimSum(all) != 0))
        .orElse(Answer.DECLINED);
  }

  private Answer winsMisere(int[] sum, Meter meter) {
    Optional<Quotient> known = sum.length >= QUOTIENT_PARTS ? quotient(meter) : Optional.empty();
    if (known.isPresent()) {
      return Answer.of(!known.get().isLoss(known.get().elementOf(sum)));
    }
    if (table == null || !table.covers(sum)) {
      long bytes = SumTable.bytes(forms, sum.length);
      long price = Policy.searchNodesBeforeSumTable(bytes);
      Answer answer = search(sum, Math.max(0, price - searchedNodes), meter);
      if (answer.isProof()) {
        return answer;
      }
      meter.check();
      table = null; // Frees its memory for the next.
      if (!tableMemory.hold(bytes)) {
        tableMemory.release();
        return search(sum, Limits.NONE, meter);
      }
      table = new SumTable(forms, sum.length);
    }
    return Answer.of(table.wins(sum, meter.counter()));
  }

  private Answer search(int[] sum, long nodes, Meter meter) {
    long before = meter.nodes();
    Answer answer = search.attempt(firstWins(sum), nodes, meter);
    searchedNodes += meter.nodes() - before;
    return answer;
  }

  /** Returns the quotient of all the forms met so far, if it is small. */
  private Optional<Quotient> quotient(Meter meter) {
    if (formsInQuotient != forms.count()) {
      Predicate<int[]> wins = sum -> search.alone(firstWins(sum), meter) == Answer.YES;
      quotient = meter.attempt(Policy.quotient(forms.count()), () -> Quotient.find(forms, wins));
      meter.check(); // If the caller's limit cut it short, the next turn tries again.
      formsInQuotient = forms.count();
    }
    return quotient;
  }

  private static Question<SumCursor.Position> firstWins(int[] sum) {
    return new Question<>(new SumCursor.Position(sum), Player.FIRST);
  }
}
