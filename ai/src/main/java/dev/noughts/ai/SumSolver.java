package dev.noughts.ai;

import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Part;
import dev.noughts.core.search.Sum;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Values sums of impartial parts. Each part is reduced to its canonical {@link Forms form}. Normal
 * play then needs only nim-values; misère play needs a {@link Quotient}, a {@link SumTable} or a
 * search over the forms.
 */
final class SumSolver {
  private static final int BYTES_PER_PART = 128;
  private static final int TABLE_BYTES_PER_NODE = 400;
  private static final int MIN_SEARCH_NODES = 100_000;

  // A quotient pays for sums of many parts, and is in reach for few forms.
  private static final int QUOTIENT_PARTS = 4;
  private static final int QUOTIENT_FORMS = 12;
  private static final int QUOTIENT_NODES = 100_000;

  private final Forms forms = new Forms();
  private final Map<Part, Integer> formOfPart = new HashMap<>();
  private final long maxBytes;
  private final Prover<SumCursor.Position> prover;
  private Optional<Quotient> quotient = Optional.empty();
  private int formsInQuotient;
  private long searchedNodes;
  private @Nullable SumTable table;
  private List<? extends Part> tooLarge = List.of();

  SumSolver(long maxBytes, int threads) {
    this.maxBytes = maxBytes;
    Table proofs = new Table(maxBytes / 4 * 3);
    prover = new Prover<>(() -> new SumCursor(forms), proofs, threads, /* peek= */ true);
  }

  /** Returns the value for the side to move, or UNKNOWN if the parts do not fit in memory. */
  Value value(Sum sum, Meter meter) {
    if (!Collections.disjoint(sum.parts(), tooLarge)) {
      return Value.UNKNOWN;
    }
    int[] parts = new int[sum.parts().size()];
    for (int i = 0; i < parts.length; i++) {
      Part part = sum.parts().get(i);
      parts[i] = formOf(part, 0, meter);
      if (parts[i] < 0) {
        tooLarge = List.of(part);
        formOfPart.clear();
        return Value.UNKNOWN;
      }
    }
    boolean wins = sum.misere() ? winsMisere(parts, meter) : forms.nimSum(parts) != 0;
    return wins ? Value.WIN : Value.LOSS;
  }

  /** Returns the form of a part, or -1 if memory runs out. */
  int formOf(Part part, int depth, Meter meter) {
    Integer known = formOfPart.get(part);
    if (known != null) {
      return known;
    } else if (depth > EndlessGameException.MAX_PLIES) {
      throw EndlessGameException.tooDeep();
    } else if (formOfPart.size() + 2L * forms.count() > maxBytes / BYTES_PER_PART) {
      return -1;
    }
    meter.counter().tick();
    List<? extends Part> options = part.options();
    int[] optionForms = new int[options.size()];
    for (int i = 0; i < optionForms.length; i++) {
      optionForms[i] = formOf(options.get(i), depth + 1, meter);
      if (optionForms[i] < 0) {
        return -1;
      }
    }
    int form = forms.withOptions(sortedDistinct(optionForms));
    formOfPart.put(part, form);
    return form;
  }

  private static int[] sortedDistinct(int[] values) {
    Arrays.sort(values);
    int count = 0;
    for (int value : values) {
      if (count == 0 || values[count - 1] != value) {
        values[count++] = value;
      }
    }
    return Arrays.copyOf(values, count);
  }

  private boolean winsMisere(int[] parts, Meter meter) {
    Optional<Quotient> known = parts.length >= QUOTIENT_PARTS ? quotient(meter) : Optional.empty();
    if (known.isPresent()) {
      return !known.get().isLoss(known.get().elementOf(parts));
    }
    if (table == null || !table.covers(parts)) {
      Optional<Boolean> wins = search(parts, meter);
      if (wins.isPresent()) {
        return wins.get();
      }
      table = new SumTable(forms, parts.length);
    }
    return table.wins(parts, meter.counter());
  }

  /**
   * Search is far quicker than a table where its first guesses are right, and far slower where they
   * are not. So it gives way, with no answer, once all searches have cost a part of a table's
   * price.
   */
  private Optional<Boolean> search(int[] parts, Meter meter) {
    long bytes = SumTable.bytes(forms, parts.length);
    long price = Math.max(bytes / TABLE_BYTES_PER_NODE, MIN_SEARCH_NODES);
    long nodes = bytes > maxBytes ? Limits.NONE : Math.max(0, price - searchedNodes);
    long before = meter.nodes();
    Optional<Boolean> wins =
        meter.attempt(
            1,
            nodes,
            () ->
                prover.wins(new SumCursor.Position(parts), Player.FIRST, Cursor.UNLIMITED, meter));
    searchedNodes += meter.nodes() - before;
    if (wins.isEmpty() && (bytes > maxBytes || searchedNodes < price)) {
      throw new Meter.Stop();
    }
    return wins;
  }

  /** Returns the quotient of all the forms met so far, if it is small. */
  Optional<Quotient> quotient(Meter meter) {
    if (formsInQuotient != forms.count()) {
      Predicate<int[]> wins =
          parts ->
              prover.wins(
                  new SumCursor.Position(parts), Player.FIRST, Cursor.UNLIMITED, meter.counter());
      long nodes = forms.count() <= QUOTIENT_FORMS ? QUOTIENT_NODES : 0;
      quotient = meter.attempt(1, nodes, () -> Quotient.find(forms, wins)).flatMap(found -> found);
      meter.check(); // If the caller's limit cut it short, the next call tries again.
      formsInQuotient = forms.count();
    }
    return quotient;
  }

  Forms forms() {
    return forms;
  }
}
