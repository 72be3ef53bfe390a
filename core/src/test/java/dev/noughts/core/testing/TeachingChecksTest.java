package dev.noughts.core.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.Lesson;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The kit catches a game that explains, places its moves or teaches wrongly. */
class TeachingChecksTest {
  private static void assertCaught(String complaint, Executable check) {
    String message = String.valueOf(assertThrows(AssertionError.class, check).getMessage());
    assertTrue(message.contains(complaint), message);
  }

  private static void check(
      Explanation position, String move, Function<Step, List<Integer>> squares) {
    Conformance.check(
        new Countdown() {
          @Override
          public Optional<Grid<Step>> grid(Count board) {
            Grid.Square<Step> square = new Grid.Square<>('.', Optional.empty(), false);
            return Optional.of(Grid.of(1, 3, List.of(square, square, square)));
          }

          @Override
          public List<Integer> gridSquares(Count board, Step step) {
            return squares.apply(step);
          }

          @Override
          public Optional<Explanation> explain(Count board) {
            return Optional.of(position);
          }

          @Override
          public Optional<String> explainMove(Count board, Step step) {
            return Optional.of(move);
          }
        });
  }

  @Test
  void anExplanationIsOneLineWithACaptionForEachPanel() {
    Function<Step, List<Integer>> none = step -> List.of();
    check(new Explanation("Fine.", List.of("a")), "takes", none);
    assertCaught(
        "An explanation must be one line", () -> check(Explanation.of("a\nb"), "takes", none));
    assertCaught("A move's explanation", () -> check(Explanation.of("Fine."), " ", none));
    assertCaught(
        "one for each panel",
        () -> check(new Explanation("Fine.", List.of("a", "b")), "takes", none));
  }

  @Test
  void theSquaresOfAMoveAreOnTheGridAndMayBeShared() {
    Consumer<Function<Step, List<Integer>>> place =
        squares -> check(Explanation.of("Fine."), "takes", squares);
    place.accept(step -> List.of(0, step.size()));
    assertCaught("not all on the grid", () -> place.accept(step -> List.of(0, step.size() + 1)));
    place.accept(step -> List.of(0, 1).subList(0, step.size()));
  }

  private record Teacher(String preset, String idea, String position) implements Variant {
    @Override
    public String name() {
      return "countdown";
    }

    @Override
    public String description() {
      return "Take one or two.";
    }

    @Override
    public NotatedRules<?, ?> rules(Settings settings) {
      return new Countdown();
    }

    @Override
    public Map<String, Settings> presets() {
      return Map.of(preset, Settings.of(this));
    }

    @Override
    public List<Lesson> lessons() {
      return List.of(
          new Lesson(
              "Threes", idea, List.of(new Lesson.Exercise(Settings.of(this), position, false))));
    }
  }

  private static void teach(String preset, String idea, int left) {
    Conformance.checkVariant(
        new Teacher(preset, idea, new Countdown().formatBoard(new Count(left, Player.FIRST))));
  }

  @Test
  void aLessonFitsTheScreenAndSetsPositionsThatCanBeSolved() {
    teach("ten", "Leave a multiple of three.", 4);
    assertCaught("A preset's name", () -> teach("", "Fine.", 4));
    assertCaught("over 79 characters", () -> teach("ten", "x".repeat(80), 4));
    assertCaught("finished or lost", () -> teach("ten", "Fine.", 3));
    assertCaught("is refused", () -> Conformance.checkVariant(new Teacher("ten", "Fine.", "?")));
  }
}
