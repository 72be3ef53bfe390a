package dev.noughts.variants.notakto;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.ParallelSearch;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.sums.PartForms;
import dev.noughts.ai.sums.Quotient;
import dev.noughts.ai.sums.SumCursor;
import dev.noughts.ai.sums.SumTable;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Player;
import dev.noughts.testing.ProofChecks;
import dev.noughts.variants.Notakto;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The algebra of sums on Notakto's boards. */
class NotaktoAlgebraTest {
  private final PartForms sums = new PartForms(new Memory(Tenant.SHARED_BYTES));
  private final Meter meter = ProofChecks.unlimited();
  private final ParallelSearch<SumCursor.Position> search =
      ParallelSearch.forSums(
          Cursors.from(() -> new SumCursor(sums.forms())),
          new Table(new Memory(Tenant.SHARED_BYTES)));

  private boolean wins(int[] parts) {
    return search.alone(new Question<>(new SumCursor.Position(parts), Player.FIRST), meter)
        == Answer.YES;
  }

  private int formOfEmptyBoard(int size) {
    Notakto rules = Notakto.ofSize(size).withBoards(2);
    return sums.formsOf(rules.asSum(rules.initialBoard()).orElseThrow().parts(), meter.counter())
        .orElseThrow()[0];
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"3,8", "4,128", "5,90479"})
  void aBoardHasTheKnownNumberOfForms(int size, int count) {
    formOfEmptyBoard(size);
    assertEquals(count, sums.forms().count());
  }

  @Test
  void theTableOfFourByFourFormsAgreesWithSearch() {
    formOfEmptyBoard(4);
    SumTable table = new SumTable(sums.forms(), 3);

    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      int[] parts = random.ints(3, 0, sums.forms().count()).toArray();
      assertEquals(wins(parts), table.wins(parts, meter.counter()));
    }
  }

  /** Plambeck and Whitehead, arXiv 1301.1672. */
  @Test
  void theQuotientOfThreeByThreeIsThePublishedOne() {
    int c = formOfEmptyBoard(3);
    Quotient quotient = Quotient.find(sums.forms(), this::wins).orElseThrow();
    assertEquals(18, quotient.size());
    assertEquals(4, IntStream.range(0, 18).filter(quotient::isLoss).count());
    List<Integer> forms = IntStream.range(0, sums.forms().count()).boxed().toList();
    assertTrue(
        Lists.cartesianProduct(forms, forms, forms).stream()
            .anyMatch(
                abd ->
                    presents(
                        quotient,
                        Map.of('a', abd.get(0), 'b', abd.get(1), 'c', c, 'd', abd.get(2)))));
  }

  private static boolean presents(Quotient quotient, Map<Character, Integer> generators) {
    ToIntFunction<String> element =
        word ->
            quotient.elementOf(word.chars().map(letter -> generators.get((char) letter)).toArray());
    Map<String, String> relations =
        Map.of("aa", "", "bbb", "b", "bbc", "c", "ccc", "acc", "bbd", "d", "cd", "ad", "dd", "cc");
    List<List<String>> powers =
        List.of(List.of("", "a"), List.of("", "b", "bb"), List.of("", "c", "cc"), List.of("", "d"));
    return relations.entrySet().stream()
            .allMatch(it -> element.applyAsInt(it.getKey()) == element.applyAsInt(it.getValue()))
        && Lists.cartesianProduct(powers).stream()
                .map(it -> String.join("", it))
                .mapToInt(element)
                .distinct()
                .count()
            == 18
        && Stream.of("a", "bb", "bc", "cc")
                .mapToInt(element)
                .distinct()
                .filter(quotient::isLoss)
                .count()
            == 4;
  }
}
