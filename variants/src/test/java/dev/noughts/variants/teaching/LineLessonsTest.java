package dev.noughts.variants.teaching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.variants.plugins.ConnectFourVariant;
import dev.noughts.variants.plugins.GomokuVariant;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exercises of Connect Four and Gomoku are quick to mark, and need their lesson's idea. */
class LineLessonsTest {
  /** A small part of a second's search. */
  private static final long NODES = 100_000;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1 ; can complete four|has a threat       ; completes four|blocks .'s threat
      2 ; can make a double threat             ; makes a double threat
      3 ; must not play under|has an odd       ; stays out from under|keeps an odd threat
      4 ; X can make an odd|O can make an even ; makes an (odd|even) threat
      """)
  void onlyTheIdeaWinsAtConnectFour(int lesson, String hint, String remark) {
    assertLesson(new ConnectFourVariant(), lesson, hint, remark);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      1 ; has a four|can make an open four ; blocks .'s four|makes an open four
      2 ; has an open three                ; blocks .'s open three and makes an open three
      3 ; can make a four-three            ; makes a four-three
      4 ; can win by fours                 ; makes a four, and wins by fours
      """)
  void onlyTheIdeaWinsAtGomoku(int lesson, String hint, String remark) {
    assertLesson(new GomokuVariant(), lesson, hint, remark);
  }

  private static void assertLesson(Variant variant, int lesson, String hint, String remark) {
    for (Lesson.Exercise exercise : variant.lessons().get(lesson - 1).exercises()) {
      assertTeaches(variant.rules(exercise.settings()), exercise.position(), hint, remark);
    }
  }

  private static <B extends Board, M extends Move> void assertTeaches(
      NotatedRules<B, M> rules, String position, String hint, String remark) {
    Solver<B, M> solver =
        Solver.builder(rules)
            .withoutDistance()
            .threads(1)
            .memoryLimit(1 << 22)
            .nodeLimit(NODES)
            .build();
    B board = rules.parseBoard(position);
    assertEquals(Value.WIN, solver.solve(board).value(), position);
    assertSays(hint, rules.explain(board).orElseThrow().summary());
    for (M move : rules.legalMoves(board)) {
      Value reply = solver.solve(rules.apply(board, move)).value();
      assertNotEquals(Value.UNKNOWN, reply, position + " " + move);
      if (reply == Value.LOSS) {
        assertSays(remark, rules.explainMove(board, move).orElse(""));
      }
    }
  }

  private static void assertSays(String pattern, String said) {
    assertTrue(Pattern.compile(pattern).matcher(said).find(), said);
  }
}
