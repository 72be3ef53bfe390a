package dev.noughts.variants.teaching;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.noughts.core.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The ideas of the first four Notakto lessons, applied to 3×3 boards. They name a few lost
 * positions, the goals, and so decide those and every position that is one move from one.
 *
 * @param boards dead ones included
 * @param names how to write the move on a square, counted on from board to board
 */
record NotaktoPlan(List<NotaktoShape> boards, IntFunction<String> names) {
  /** The lessons give no plan for more live boards than this. */
  private static final int MAX_LIVE = 3;

  /** The kinds of move, with those that the lessons recommend first. */
  private enum Idea {
    CENTRE,
    KILL,
    TRIANGLE,
    KNIGHT,
    OPPOSITE,
    OPPOSITE_CORNER,
    THROW_AWAY,
    COUNT
  }

  /** Says why the position is lost or how to win it, if the ideas decide it. */
  Optional<Explanation> position() {
    return goal()
        .map(goal -> Explanation.of("The side to move loses: it faces " + goal + "."))
        .or(
            () ->
                winningSquare()
                    .map(
                        square ->
                            Explanation.of("To win, " + step(square, false) + ".")
                                .recommending(names.apply(square))));
  }

  /** Says what a move does, if the ideas decide the position before it or after it. */
  Optional<String> move(int square, boolean wins) {
    NotaktoPlan after = after(square);
    if (after.goal().isPresent()) {
      return Optional.of(step(square, true));
    } else if (wins) {
      return winningSquare()
          .map(it -> "wins too, but " + names.apply(it) + " is simpler: it " + brief(it, true));
    }
    return after
        .winningSquare()
        .map(reply -> "lets the other side " + after.brief(reply, false))
        .or(() -> winningSquare().map(unused -> "gives up the win"))
        .or(() -> goal().map(unused -> "cannot save the game"));
  }

  private Optional<Integer> winningSquare() {
    return IntStream.range(0, boards.size() * NotaktoShape.CELLS)
        .filter(square -> !shapeAt(square).isDead() && !shapeAt(square).marks().has(cell(square)))
        .filter(square -> after(square).goal().isPresent())
        .boxed()
        .min(comparing(this::idea));
  }

  /** Describes the position if it is one that the lessons say to leave to the opponent. */
  private Optional<String> goal() {
    List<Integer> ignored = new ArrayList<>();
    List<Integer> counted = new ArrayList<>();
    for (int board = 0; board < boards.size(); board++) {
      if (!boards.get(board).isDead()) {
        (boards.get(board).isAsGoodAsDead() ? ignored : counted).add(board);
      }
    }
    if (counted.isEmpty() || counted.size() + ignored.size() > MAX_LIVE) {
      return Optional.empty();
    }
    return untouched(counted)
        .or(() -> counted.size() == 1 ? lastBoard(counted.get(0)) : Optional.empty())
        .map(goal -> goal + asGoodAsDead(ignored));
  }

  /** The goals in which each board that counts is empty or has only its centre. */
  private Optional<String> untouched(List<Integer> counted) {
    int empty = 0;
    int centres = 0;
    for (int board : counted) {
      empty += boards.get(board).isEmpty() ? 1 : 0;
      centres += boards.get(board).hasOnlyCentre() ? 1 : 0;
    }
    if (empty + centres < counted.size() || empty % 2 == 1) {
      return Optional.empty();
    } else if (empty > 0) {
      return Optional.of("two empty boards" + (centres > 0 ? " and a lone centre" : ""));
    }
    return Optional.of(
        List.of("a lone centre, for the knight's game", "two lone centres", "three lone centres")
            .get(centres - 1));
  }

  private Optional<String> lastBoard(int board) {
    NotaktoShape shape = boards.get(board);
    int safe = shape.safeMovesLeft().orElse(-1);
    String on = ofBoard(" on", board);
    if (safe == 0) {
      return Optional.of("no safe square" + on);
    } else if (shape.isCentreAndKnight()) {
      return Optional.of("the centre and a knight's pair" + on);
    } else if (shape.hasEveryMarkOpposed()) {
      return Optional.of("each mark" + on + " opposite another");
    }
    return safe == 2 ? Optional.of("just one safe move each" + on) : Optional.empty();
  }

  private static String asGoodAsDead(List<Integer> ignored) {
    String numbers = ignored.stream().map(board -> "" + (board + 1)).collect(joining(" and "));
    return ignored.isEmpty()
        ? ""
        : (ignored.size() == 1 ? " (board " + numbers + " is" : " (boards " + numbers + " are")
            + " as good as dead)";
  }

  private Idea idea(int square) {
    NotaktoShape before = shapeAt(square);
    int cell = cell(square);
    NotaktoShape after = before.with(cell);
    if (after.isDead()) {
      return Idea.KILL;
    } else if (before.isEmpty()) {
      return after.hasCentre() ? Idea.CENTRE : Idea.THROW_AWAY;
    } else if (after.isTriangle()) {
      return Idea.TRIANGLE;
    } else if (before.hasCentre() && !before.knightsMovesFrom(cell).isEmpty()) {
      return Idea.KNIGHT;
    } else if (after.hasEveryMarkOpposed()) {
      return Idea.OPPOSITE;
    }
    return before.isTriangle() && NotaktoShape.isCorner(cell) && before.hasMarkOpposite(cell)
        ? Idea.OPPOSITE_CORNER
        : Idea.COUNT;
  }

  /** Words a move to a goal: what it does, if that has a name, and then what it leaves. */
  private List<Phrase> phrases(int square) {
    int board = square / NotaktoShape.CELLS;
    Phrase leave = new Phrase("leave", after(square).goal().orElseThrow());
    return switch (idea(square)) {
      case CENTRE -> List.of(new Phrase("take", "the centre" + ofBoard(" of", board)), leave);
      case KILL -> List.of(new Phrase("kill", "board " + (board + 1)), leave);
      case TRIANGLE -> List.of(new Phrase("make", "the triangle" + ofBoard(" on", board)), leave);
      case KNIGHT -> List.of(new Phrase("play", "a knight's move"), leave);
      case OPPOSITE -> List.of(new Phrase("answer", "across the centre"), leave);
      case OPPOSITE_CORNER -> List.of(new Phrase("take", "the corner facing the triangle"), leave);
      case THROW_AWAY -> List.of(new Phrase("throw", "board " + (board + 1) + " away"), leave);
      case COUNT -> List.of(leave);
    };
  }

  private String step(int square, boolean thirdPerson) {
    return phrases(square).stream()
        .map(thirdPerson ? Phrase::thirdPerson : Phrase::infinitive)
        .collect(joining(" and "));
  }

  private String brief(int square, boolean thirdPerson) {
    Phrase first = phrases(square).get(0);
    return thirdPerson ? first.thirdPerson() : first.infinitive();
  }

  private String ofBoard(String preposition, int board) {
    return boards.size() == 1 ? "" : preposition + " board " + (board + 1);
  }

  private NotaktoPlan after(int square) {
    List<NotaktoShape> changed = new ArrayList<>(boards);
    changed.set(square / NotaktoShape.CELLS, shapeAt(square).with(cell(square)));
    return new NotaktoPlan(changed, names);
  }

  private NotaktoShape shapeAt(int square) {
    return boards.get(square / NotaktoShape.CELLS);
  }

  private static int cell(int square) {
    return square % NotaktoShape.CELLS;
  }
}
