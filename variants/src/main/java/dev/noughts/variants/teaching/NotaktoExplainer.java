package dev.noughts.variants.teaching;

import static java.util.stream.Collectors.joining;

import dev.noughts.core.Explanation;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.notakto.MirrorStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Explains an unfinished position of Notakto. On 3×3 boards it uses the plan of the first lessons
 * where that decides, and else the quotient. Elsewhere it uses the mirror strategy if that applies,
 * and else the safe squares.
 *
 * @param boards the marks of each board, dead ones included
 * @param names how to write the move on a square, counted on from board to board
 */
public record NotaktoExplainer(
    Box box, LineSet lines, List<CellSet> boards, IntFunction<String> names) {
  public Explanation position() {
    if (box.equals(PublishedQuotient.BOARD)) {
      return plan().position().orElseGet(this::quotient);
    }
    return mirror()
        .orElseGet(
            () ->
                Explanation.of(
                    "Whoever is left with no safe square must kill a board. There "
                        + (safeSquares() == 1 ? "is 1." : "are " + safeSquares() + ".")));
  }

  public String move(int square) {
    int board = square / lines.cells;
    List<CellSet> changed = new ArrayList<>(boards);
    changed.set(board, boards.get(board).with(square % lines.cells));
    NotaktoExplainer after = new NotaktoExplainer(box, lines, changed, names);
    boolean kills = !after.live().contains(board);
    if (after.live().isEmpty()) {
      return "kills the last board";
    } else if (box.equals(PublishedQuotient.BOARD)) {
      return plan()
          .move(square, /* wins= */ PublishedQuotient.isLoss(after.product()))
          .orElseGet(() -> after.productLeft(board));
    } else if (after.unpaired().filter(List::isEmpty).isPresent()) {
      return "leaves every mark paired, for the mirror strategy";
    }
    return (kills ? "kills board " + (board + 1) + " and " : "")
        + ("leaves " + after.safeSquares())
        + (after.safeSquares() == 1 ? " safe square" : " safe squares");
  }

  private NotaktoPlan plan() {
    return new NotaktoPlan(boards.stream().map(NotaktoShape::new).toList(), names);
  }

  /** Describes, by the quotient, the move on a board that has led here. */
  private String productLeft(int board) {
    String change =
        live().contains(board)
            ? "turns board "
                + (board + 1)
                + " into "
                + PublishedQuotient.elementOf(boards.get(board))
            : "kills board " + (board + 1);
    return (boards.size() == 1 ? "" : change + " and ")
        + ("leaves " + product())
        + (PublishedQuotient.isLoss(product()) ? ", a loss" : ", a win")
        + " for the next player";
  }

  private Explanation quotient() {
    List<String> elements = boards.stream().map(PublishedQuotient::elementOf).toList();
    List<Integer> live = live();
    return new Explanation(
            "%s%s: %s for the side to move. Only a, bb, bc and cc lose."
                .formatted(
                    boards.size() == 1 ? "" : elements.stream().collect(joining(" * ", "", " = ")),
                    product(),
                    PublishedQuotient.isLoss(product()) ? "a loss" : "a win"),
            IntStream.range(0, boards.size())
                .mapToObj(board -> elements.get(board) + (live.contains(board) ? "" : " (dead)"))
                .toList())
        .needingLesson(NotaktoLessons.FIRST_WITH_LETTERS);
  }

  private String product() {
    return boards.stream()
        .map(PublishedQuotient::elementOf)
        .reduce(PublishedQuotient::times)
        .orElseThrow();
  }

  private Optional<Explanation> mirror() {
    return unpaired()
        .filter(cells -> cells.size() <= 1)
        .map(
            cells ->
                cells.isEmpty()
                    ? Explanation.of(allPaired())
                    : Explanation.of(onePartnerMissing(cells.get(0)))
                        .recommending(nameOnLastBoard(MirrorStrategy.partner(box, cells.get(0)))));
  }

  private String allPaired() {
    return "Every mark is paired, so the other side wins by the mirror strategy: it answers each "
        + "move on its partner square, as %s and %s are partners."
            .formatted(nameOnLastBoard(0), nameOnLastBoard(MirrorStrategy.partner(box, 0)));
  }

  private String onePartnerMissing(int cell) {
    return "The mirror strategy wins: answer %s on its partner square, %s. To find a partner, "
            .formatted(nameOnLastBoard(cell), nameOnLastBoard(MirrorStrategy.partner(box, cell)))
        + "swap rows 1 and 2, 3 and 4, and so on; swap the columns likewise, then reverse them.";
  }

  private String nameOnLastBoard(int cell) {
    return names.apply(live().get(0) * lines.cells + cell);
  }

  /** Returns the marks without a partner, if one board is left and it has a mirror strategy. */
  private Optional<List<Integer>> unpaired() {
    List<Integer> live = live();
    return live.size() == 1 && MirrorStrategy.suits(box)
        ? Optional.of(MirrorStrategy.unpaired(box, boards.get(live.get(0))))
        : Optional.empty();
  }

  private long safeSquares() {
    return live().stream()
        .map(boards::get)
        .mapToLong(
            marks ->
                IntStream.range(0, lines.cells)
                    .filter(
                        cell -> !marks.has(cell) && !lines.hasLineThrough(marks.with(cell), cell))
                    .count())
        .sum();
  }

  private List<Integer> live() {
    return IntStream.range(0, boards.size())
        .filter(board -> lines.linesIn(boards.get(board)).isEmpty())
        .boxed()
        .toList();
  }
}
