package dev.noughts.variants.teaching;

import static java.util.stream.Collectors.joining;

import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.Player;
import dev.noughts.variants.gomoku.Foul;
import dev.noughts.variants.gomoku.Fouls;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Explains Renju's fives, fours and forbidden cells. Gomoku's longer ideas are left out, since a
 * foul can make any of them untrue.
 *
 * @param names writes the move on a cell
 */
public record RenjuExplainer(Box box, LineSet lines, Marks marks, IntFunction<String> names) {
  private static final int MAX_FOULS_NAMED = 3;

  public Optional<Explanation> position() {
    Player mover = marks.toMove();
    Optional<String> urgent =
        naming(mark(mover) + " can make five at ", fives(marks, mover), " or ")
            .or(() -> threat(marks).map(it -> mark(mover.opponent()) + " threatens five at " + it));
    return Stream.of(urgent, fouls())
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + ". " + second)
        .map(text -> Explanation.of(text + "."));
  }

  /** Returns what marking a cell does, if anything. */
  public Optional<String> move(int cell) {
    Marks after = marks.with(lines, cell);
    if (after.hasLine()) {
      return Optional.of("makes five");
    }
    Player other = after.toMove();
    Optional<String> block =
        Optional.of("blocks " + mark(other) + "'s four")
            .filter(unused -> fives(marks, other).contains(cell));
    return naming("lets " + mark(other) + " make five at ", fives(after, other), " or ")
        .or(
            () ->
                Stream.of(block, threat(after).map(it -> "threatens five at " + it))
                    .flatMap(Optional::stream)
                    .reduce((first, second) -> first + " and " + second));
  }

  /** Names the cells on which the last mover threatens five, and says if X may not block. */
  private Optional<String> threat(Marks position) {
    List<Integer> cells = fives(position, position.toMove().opponent());
    boolean forbidden =
        cells.size() == 1
            && position.toMove() == Player.FIRST
            && Fouls.in(box, position).at(cells.get(0)) != null;
    return naming("", cells, " and ").map(it -> forbidden ? it + ", where X may not block" : it);
  }

  private Optional<String> fouls() {
    Fouls fouls = Fouls.in(box, marks);
    return empty(marks)
        .boxed()
        .flatMap(
            cell ->
                Stream.<Foul>ofNullable(fouls.at(cell))
                    .map(foul -> names.apply(cell) + " (" + foul.made() + ")"))
        .limit(MAX_FOULS_NAMED)
        .reduce((first, second) -> first + " or " + second)
        .map(cells -> "X may not play " + cells);
  }

  private List<Integer> fives(Marks position, Player player) {
    return empty(position)
        .filter(cell -> lines.of(player).hasLineThrough(position.of(player).with(cell), cell))
        .boxed()
        .toList();
  }

  private IntStream empty(Marks position) {
    return IntStream.range(0, lines.cells).filter(it -> position.markAt(it) == Grid.Square.EMPTY);
  }

  private Optional<String> naming(String start, List<Integer> cells, String conjunction) {
    return Optional.of(cells.stream().map(names::apply).collect(joining(conjunction, start, "")))
        .filter(unused -> !cells.isEmpty());
  }

  private static String mark(Player player) {
    return player == Player.FIRST ? "X" : "O";
  }
}
