package dev.noughts.variants.opening;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.noughts.core.Rules;
import dev.noughts.core.search.Features;
import dev.noughts.variants.Gomoku;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpeningFeaturesTest {
  private static final Gomoku GOMOKU = Gomoku.ofSize(15);

  @Test
  void anOpeningRuleAcceptsTheOlderModelsOfItsGameAndTrainsAlike() {
    Features<?> own = GOMOKU.learningFeatures().orElseThrow();
    assertFalse(own.earlierCounts().isEmpty());
    assertFalse(own.factors(0).isEmpty());
    for (Rules<?, ?> rules : List.of(new Swap2<>(GOMOKU), Pie.of(GOMOKU))) {
      Features<?> wrapped = rules.learningFeatures().orElseThrow();
      assertEquals(own.earlierCounts(), wrapped.earlierCounts());
      assertEquals(own.factors(0), wrapped.factors(0));
    }
  }

  @Test
  void noMethodIsLeftToItsDefault() {
    assertEquals(
        Set.of(),
        Stream.of(OpeningFeatures.class.getMethods())
            .filter(Method::isDefault)
            .map(Method::getName)
            .collect(toSet()));
  }
}
