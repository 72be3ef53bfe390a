package dev.noughts.variants.teaching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Solver;
import dev.noughts.core.Lesson;
import dev.noughts.core.Value;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.plugins.NotaktoVariant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the hints say of 3×3 Notakto is true, and suits the lesson that shows it. */
class NotaktoPlanTest {
  private static final NotaktoVariant VARIANT = new NotaktoVariant();
  private static final Pattern SIMPLER = Pattern.compile("wins too, but (\\S+) is simpler");
  private static final Map<Notakto.Position, Boolean> LOST = new HashMap<>();
  private static final Solver<Notakto.Position, Cell> THREE_BOARDS =
      Solver.builder(Notakto.ofSize(3).withBoards(3)).withoutDistance().threads(1).build();

  @Test
  void everyClaimOnOneBoardIsTrue() {
    Notakto rules = Notakto.ofSize(3);
    PlainMinimax.reachable(rules, rules.initialBoard()).forEach(it -> assertClaims(rules, it));
  }

  @Test
  @Tag("slow")
  void everyClaimOnTwoBoardsIsTrue() {
    Notakto one = Notakto.ofSize(3);
    Notakto two = one.withBoards(2);
    Set<Notakto.Position> all = PlainMinimax.reachable(one, one.initialBoard());
    Notakto.Position dead = one.parseBoard("XXX/.../...");
    List<Notakto.Position> shapes =
        all.stream()
            .map(board -> one.outcome(board).isPresent() ? dead : one.canonical(board))
            .distinct()
            .toList();
    for (int first = 0; first < shapes.size(); first++) {
      for (Notakto.Position second : shapes.subList(0, first + 1)) {
        assertClaims(two, two.parseBoard(shapes.get(first) + "+" + second));
      }
    }
  }

  @Test
  void claimsOnThreeBoardsAreTrue() {
    Notakto rules = Notakto.ofSize(3).withBoards(3);
    for (int seed = 0; seed < 36; seed++) {
      assertClaims(rules, RandomPlay.after(rules, seed % 12, seed));
    }
  }

  @Test
  void theFirstFourLessonsNeedNoAlgebraAndTheFifthDoes() {
    List<Lesson> lessons = VARIANT.lessons();
    for (Lesson lesson : lessons.subList(0, 4)) {
      for (Lesson.Exercise exercise : lesson.exercises()) {
        Notakto rules = VARIANT.rules(exercise.settings());
        assertPlain(
            rules, rules.parseBoard(exercise.position()), exercise.toTheEnd(), new HashSet<>());
      }
    }
    for (Lesson.Exercise exercise : lessons.get(4).exercises()) {
      Notakto rules = VARIANT.rules(exercise.settings());
      assertTrue(isAlgebra(summary(rules, rules.parseBoard(exercise.position()))));
    }
  }

  /** Covers the hint, and the remark on any move, whichever winning moves came before. */
  private static void assertPlain(
      Notakto rules, Notakto.Position board, boolean toTheEnd, Set<Notakto.Position> seen) {
    if (rules.outcome(board).isPresent() || !seen.add(rules.canonical(board))) {
      return;
    }
    assertFalse(isAlgebra(summary(rules, board)), board::toString);
    for (Cell move : rules.legalMoves(board)) {
      assertFalse(isAlgebra(rules.explainMove(board, move).orElseThrow()), board + " " + move);
      Notakto.Position next = rules.apply(board, move);
      if (toTheEnd && isLost(rules, next)) {
        rules
            .legalMoves(next)
            .forEach(reply -> assertPlain(rules, rules.apply(next, reply), true, seen));
      }
    }
  }

  private static void assertClaims(Notakto rules, Notakto.Position board) {
    if (rules.outcome(board).isPresent()) {
      return;
    }
    String summary = summary(rules, board);
    boolean lost = isLost(rules, board);
    assertEquals(
        lost,
        summary.startsWith("The side to move loses") || summary.contains(": a loss"),
        () -> board + " " + summary);
    for (Cell move : rules.legalMoves(board)) {
      String said = rules.explainMove(board, move).orElseThrow();
      Notakto.Position next = rules.apply(board, move);
      Supplier<String> where = () -> board + " " + move + " " + said;
      boolean calledLosing =
          said.startsWith("lets ")
              || said.startsWith("gives up")
              || said.startsWith("cannot save")
              || said.startsWith("kills the last")
              || said.contains(", a win for");
      assertEquals(!isLost(rules, next), calledLosing, where);
      assertFalse(said.startsWith(lost ? "gives up" : "cannot save"), where);
      assertTrue(!said.startsWith("kills") || next.isDead(move.board()), where);
      Matcher simpler = SIMPLER.matcher(said);
      if (simpler.lookingAt()) {
        assertTrue(
            isLost(rules, rules.apply(board, rules.parseMove(board, simpler.group(1)))), where);
      } else if (rules.boards() == 1 && said.contains("leaves no safe square")) {
        assertEquals(List.of(), afterSafeMoves(rules, next), where);
      } else if (rules.boards() == 1 && said.contains("leaves just one safe move each")) {
        assertEquals(Set.of(2), safeMoveCounts(rules, next), where);
      }
    }
  }

  private static Set<Integer> safeMoveCounts(Notakto rules, Notakto.Position board) {
    Set<Integer> counts = new HashSet<>();
    for (Notakto.Position next : afterSafeMoves(rules, board)) {
      safeMoveCounts(rules, next).forEach(count -> counts.add(count + 1));
    }
    return counts.isEmpty() ? Set.of(0) : counts;
  }

  private static List<Notakto.Position> afterSafeMoves(Notakto rules, Notakto.Position board) {
    return rules.legalMoves(board).stream()
        .map(move -> rules.apply(board, move))
        .filter(next -> rules.outcome(next).isEmpty())
        .toList();
  }

  /** Minimax is too slow for three boards, so the solver judges those. */
  private static boolean isLost(Notakto rules, Notakto.Position board) {
    if (rules.outcome(board).isPresent()) {
      return false;
    } else if (rules.boards() == 3) {
      return THREE_BOARDS.solve(board).value() == Value.LOSS;
    }
    Notakto.Position key = rules.canonical(board);
    Boolean lost = LOST.get(key);
    if (lost == null) {
      lost = rules.legalMoves(key).stream().noneMatch(it -> isLost(rules, rules.apply(key, it)));
      LOST.put(key, lost);
    }
    return lost;
  }

  private static String summary(Notakto rules, Notakto.Position board) {
    return rules.explain(board).orElseThrow().summary();
  }

  private static boolean isAlgebra(String said) {
    return said.contains("Only a, bb") || said.endsWith("for the next player");
  }
}
