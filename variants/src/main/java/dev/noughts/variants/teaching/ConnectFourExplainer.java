package dev.noughts.variants.teaching;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.noughts.core.Player;
import dev.noughts.variants.connectfour.UprightBoard;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Explains in Connect Four's terms: double threats, and threats that wait on odd and even rows. It
 * says where those are, and not whether they win, which depends on the rest of the board.
 */
public final class ConnectFourExplainer extends LineExplainer {
  private static final int MAX_WAITING_NAMED = 2;

  private final UprightBoard upright;
  private final boolean moverIsFirst;
  private final String line;

  public ConnectFourExplainer(LineSet lines, UprightBoard upright, Marks marks) {
    super(
        lines,
        PlacementRule.gravityIn(upright),
        marks,
        cell -> "column " + (cell % upright.columns() + 1));
    this.upright = upright;
    this.line = lines.longest == 4 ? "four" : "a line";
    this.moverIsFirst = marks.toMove() == Player.FIRST;
  }

  @Override
  Phrase win() {
    return new Phrase("complete", line);
  }

  @Override
  String at() {
    return " in ";
  }

  @Override
  String standingThreats(Threats side) {
    return side.isFork() ? "has " + doubleThreat(side) : "has a threat";
  }

  @Override
  String newThreats(Threats after) {
    if (after.isFork()) {
      return "makes " + doubleThreat(after);
    }
    return mover.waiting().containsAll(after.wins())
        ? "gives up its waiting threat"
        : "makes a threat";
  }

  @Override
  Phrase fork(Threats after) {
    return new Phrase("make", "a double threat");
  }

  @Override
  String forkToCome(Threats side) {
    return "double threat";
  }

  @Override
  Optional<String> forkAvailable() {
    return forks(us + " can ", mover);
  }

  @Override
  Optional<String> quietPosition() {
    List<Integer> under = underThreats();
    return Stream.of(
            naming(us + " must not play under " + them + "'s threat in ", under, "or"),
            waiting(us + " has ", mover.waiting()),
            waiting(them + " has ", waiter.waiting()),
            naming(
                us + " can make an " + (moverIsFirst ? "odd" : "even") + " threat by playing ",
                goodThreatMakers(),
                "or"))
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + ". " + second);
  }

  @Override
  Optional<String> attack(int cell) {
    if (!mover.wins().isEmpty()) {
      return naming("misses " + line + " in ", mover.wins(), "or");
    }
    Threats after = mover.with(cell);
    return after.isFork() || !after.opponent().forks().isEmpty()
        ? super.attack(cell)
        : Stream.of(super.attack(cell), waiting("makes ", madeBy(cell)))
            .flatMap(Optional::stream)
            .reduce((first, second) -> first + ", and " + second);
  }

  @Override
  Optional<String> quietMove(int cell) {
    return naming("stays out from under " + them + "'s threat in ", underThreats(), "and")
        .or(() -> waiting("keeps ", mover.with(cell).waiting()));
  }

  private List<Integer> underThreats() {
    return mover.playable().stream()
        .filter(cell -> waiter.waiting().contains(cell - upright.columns()))
        .toList();
  }

  @Override
  Optional<Integer> slowerMove() {
    return waiter.forks().isEmpty() ? goodThreatMakers().stream().findFirst() : Optional.empty();
  }

  @Override
  String notation(int cell) {
    return String.valueOf(cell % upright.columns() + 1);
  }

  /** Odd rows suit the first player and even rows the second, but only on an even height. */
  private List<Integer> goodThreatMakers() {
    if (upright.rows() % 2 == 1 || mover.waiting().stream().anyMatch(this::suitsMover)) {
      return List.of();
    }
    List<Integer> losing = underThreats();
    return mover.playable().stream()
        .filter(cell -> !losing.contains(cell))
        .filter(cell -> madeBy(cell).stream().anyMatch(this::suitsMover))
        .toList();
  }

  private List<Integer> madeBy(int cell) {
    List<Integer> before = mover.waiting();
    return mover.with(cell).waiting().stream().filter(it -> !before.contains(it)).toList();
  }

  /** Names the lowest threats, because those come into play first. */
  private Optional<String> waiting(String start, List<Integer> cells) {
    String more = cells.size() > MAX_WAITING_NAMED ? ", among others" : "";
    return cells.isEmpty()
        ? Optional.empty()
        : Optional.of(
            cells.stream()
                .sorted(comparingInt(this::height))
                .limit(MAX_WAITING_NAMED)
                .map(this::waitingAt)
                .collect(joining(" and ", start, more)));
  }

  private String waitingAt(int cell) {
    return "an %s threat in %s (height %s)"
        .formatted(height(cell) % 2 == 1 ? "odd" : "even", names.apply(cell), height(cell));
  }

  private boolean suitsMover(int cell) {
    return (height(cell) % 2 == 1) == moverIsFirst;
  }

  private int height(int cell) {
    return upright.rows() - cell / upright.columns();
  }

  private static String doubleThreat(Threats side) {
    return side.wins().size() > 1 ? "a double threat" : "a double threat, one above the other,";
  }
}
