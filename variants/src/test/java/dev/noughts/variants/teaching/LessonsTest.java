package dev.noughts.variants.teaching;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.core.testing.Conformance;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
  static Stream<Variant> variants() {
    return ServiceLoader.load(Variant.class).stream().map(ServiceLoader.Provider::get);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("variants")
  void presetsAndLessonsConformAndEveryExerciseCanBePassedAndFailed(Variant variant) {
    Conformance.checkVariant(variant);
    for (Lesson lesson : variant.lessons()) {
      lesson.exercises().forEach(it -> assertIsATest(variant.rules(it.settings()), it));
    }
  }

  /** A screen has 24 lines. The heading takes two, and the prompt two. */
  @ParameterizedTest
  @MethodSource("variants")
  void everyIdeaFitsOnAScreen(Variant variant) {
    for (Lesson lesson : variant.lessons()) {
      assertTrue(lesson.idea().lines().count() <= 19, lesson.title());
      lesson.idea().lines().forEach(line -> assertTrue(line.length() <= 79, line));
    }
  }

  /** A browser re-flows a paragraph unless a line of it is indented. */
  @ParameterizedTest
  @MethodSource("variants")
  void diagramsAreIndentedAndApartFromTheProse(Variant variant) {
    for (Lesson lesson : variant.lessons()) {
      for (String paragraph : Splitter.on("\n\n").split(lesson.idea())) {
        assertTrue(
            !paragraph.contains("  ") || paragraph.lines().allMatch(it -> it.startsWith("  ")),
            paragraph);
      }
    }
  }

  private static <B extends Board, M extends Move> void assertIsATest(
      NotatedRules<B, M> rules, Lesson.Exercise exercise) {
    Solver<B, M> solver = Solver.builder(rules).withoutDistance().build();
    B board = rules.parseBoard(exercise.position());
    Value value = solver.solve(board).value();
    assertTrue(value == Value.WIN || value == Value.DRAW, exercise::toString);
    assertTrue(
        exercise.toTheEnd()
            || rules.legalMoves(board).stream()
                .anyMatch(
                    move -> solver.solve(rules.apply(board, move)).value() != value.opposite()),
        exercise::toString);
  }
}
