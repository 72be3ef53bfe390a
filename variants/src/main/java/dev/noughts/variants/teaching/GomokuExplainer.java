package dev.noughts.variants.teaching;

import static java.util.stream.Collectors.joining;

import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/** Explains in Gomoku's terms: threes, fours, the four-three and wins by fours. */
public final class GomokuExplainer extends LineExplainer {
  /** {@code names} writes the move on a cell. */
  public GomokuExplainer(LineSet lines, Marks marks, IntFunction<String> names) {
    super(lines, PlacementRule.ANY_CELL, marks, names);
  }

  @Override
  Phrase win() {
    return new Phrase("make", "five");
  }

  @Override
  String threat() {
    return "four";
  }

  @Override
  String standingThreats(Threats side) {
    return "has " + fours(side) + ", and threatens five";
  }

  @Override
  String newThreats(Threats after) {
    return "makes " + fours(after) + ", which threatens five";
  }

  @Override
  Phrase fork(Threats after) {
    return new Phrase("make", fours(after));
  }

  @Override
  String forkToCome(Threats side) {
    return openThreeCells(side).isEmpty() ? "double four" : "open three";
  }

  @Override
  Optional<String> forkThreatened() {
    return openThreeCells(waiter).isEmpty()
        ? super.forkThreatened()
        : forks(them + " has an open three, and threatens to ", waiter);
  }

  @Override
  Optional<String> longerWin() {
    return winByFours(mover).map(how -> us + " can " + how);
  }

  @Override
  Optional<String> forkAvailable() {
    return forks(us + " can ", mover);
  }

  @Override
  Optional<String> quietPosition() {
    return winByFours(waiter).map(how -> them + " threatens to " + how);
  }

  @Override
  Optional<String> attack(int cell) {
    if (!mover.wins().isEmpty()) {
      return naming("misses five at ", mover.wins(), "or");
    }
    Threats after = mover.with(cell);
    List<Integer> fives = after.wins();
    if (fives.size() == 1) {
      Threats blocked = after.blockedAt(fives.get(0));
      if (isFourThree(mover, cell)) {
        return forks(
            "makes a four-three: after the block at %s, %s can "
                .formatted(names.apply(fives.get(0)), us),
            blocked);
      }
      List<Integer> rest = blocked.winByThreats();
      if (!rest.isEmpty()) {
        return Optional.of("makes a four, and wins by fours: next " + inOrder(rest));
      }
    } else if (fives.isEmpty()
        && after.opponent().forks().isEmpty()
        && openThreeCells(after).contains(cell)) {
      return forks("makes an open three, which threatens to ", after);
    }
    return super.attack(cell);
  }

  @Override
  Optional<String> quietMove(int cell) {
    return winByFours(mover.with(cell).opponent()).map(how -> "lets " + them + " " + how);
  }

  @Override
  Optional<Integer> slowerMove() {
    return fourThrees(mover).stream()
        .findFirst()
        .or(() -> mover.winByThreats().stream().findFirst());
  }

  private static List<Integer> fourThrees(Threats side) {
    return side.threatMakers().stream().filter(cell -> isFourThree(side, cell)).toList();
  }

  private Optional<String> winByFours(Threats side) {
    return naming("make a four-three at ", fourThrees(side), "or")
        .or(
            () ->
                Optional.of(side.winByThreats())
                    .filter(moves -> !moves.isEmpty())
                    .map(moves -> "win by fours: " + inOrder(moves)));
  }

  private String inOrder(List<Integer> cells) {
    return cells.stream().map(names::apply).collect(joining(", "));
  }

  /** The three must outlast the block of the four, or it wins nothing. */
  private static boolean isFourThree(Threats side, int cell) {
    Threats after = side.with(cell);
    List<Integer> fives = after.wins();
    return fives.size() == 1 && openThreeCells(after.blockedAt(fives.get(0))).contains(cell);
  }

  /** Returns the cells of every open four that one more mark would make. */
  private static Set<Integer> openThreeCells(Threats side) {
    Set<Integer> cells = new HashSet<>();
    side.forks().forEach(fork -> cells.addAll(openFourCells(side.with(fork))));
    return cells;
  }

  /** Returns the marks of the open fours. The same four marks then lack either of two cells. */
  private static Set<Integer> openFourCells(Threats side) {
    Set<List<Integer>> fours = new HashSet<>();
    Set<Integer> cells = new HashSet<>();
    for (int five : side.wins()) {
      for (List<Integer> four : side.marksCompletedBy(five)) {
        if (!fours.add(four)) {
          cells.addAll(four);
        }
      }
    }
    return cells;
  }

  private static String fours(Threats side) {
    if (side.wins().size() == 1) {
      return "a four";
    }
    return openFourCells(side).isEmpty() ? "a double four" : "an open four";
  }
}
