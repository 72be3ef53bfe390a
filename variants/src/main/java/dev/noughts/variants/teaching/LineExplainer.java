package dev.noughts.variants.teaching;

import static java.util.stream.Collectors.joining;

import dev.noughts.core.Explanation;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Names the threats, forks and blocks in an unfinished position of a game of lines. */
public final class LineExplainer {
  private static final int MAX_NAMED = 4;

  private final Threats mover;
  private final Threats waiter;
  private final String us;
  private final String them;
  private final IntFunction<String> names;

  /** {@code names} writes the move on a cell. */
  public LineExplainer(
      LineSet lines, PlacementRule placement, Marks marks, IntFunction<String> names) {
    Player player = marks.toMove();
    this.mover = new Threats(lines, placement, marks.of(player), marks.of(player.opponent()));
    this.waiter = mover.opponent();
    this.us = player == Player.FIRST ? "X" : "O";
    this.them = player == Player.FIRST ? "O" : "X";
    this.names = names;
  }

  /** Describes the most urgent win, threat or fork in the position, if there is one. */
  public Optional<Explanation> position() {
    List<Integer> threats = waiter.wins();
    String threatens =
        threats.size() > 1 ? " has a fork, with threats at " : " threatens a line at ";
    return naming(us + " can complete a line at ", mover.wins(), "or")
        .or(() -> naming(them + threatens, threats, "and"))
        .or(() -> naming(us + " can fork, with two threats at once, at ", mover.forks(), "or"))
        .or(() -> naming(them + " threatens to fork at ", waiter.forks(), "or"))
        .map(sentence -> Explanation.of(sentence + "."));
  }

  /** Returns what marking a cell does, if anything. */
  public Optional<String> move(int cell) {
    if (mover.wins().contains(cell)) {
      return Optional.of("completes a line");
    }
    Threats after = mover.with(cell);
    List<Integer> left = after.opponent().wins();
    boolean blocks = waiter.wins().contains(cell);
    if (!left.isEmpty()) {
      return naming(
          (blocks ? "blocks one threat, but lets " : "lets ") + them + " complete a line at ",
          left,
          "or");
    }
    Optional<String> defence =
        blocks ? Optional.of("blocks " + them + "'s threat") : forkStopped(after);
    return Stream.of(defence, attack(after))
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + " and " + second)
        .or(() -> naming("lets " + them + " fork at ", after.opponent().forks(), "or"));
  }

  /** Names the cells that lose at once in the misère game, if there are any. */
  public Optional<Explanation> miserePosition() {
    return naming(us + " would complete a line, and lose, at ", mover.wins(), "or")
        .map(sentence -> Explanation.of(sentence + "."));
  }

  /** Describes what marking a cell does in the misère game, if anything. */
  public Optional<String> misereMove(int cell) {
    return mover.wins().contains(cell)
        ? Optional.of("completes a line, which loses")
        : naming(
            "leaves " + them + " a line to avoid at ", mover.with(cell).opponent().wins(), "and");
  }

  /** A threat only delays the opponent's fork, so it does not count as stopping one. */
  private Optional<String> forkStopped(Threats after) {
    return after.wins().isEmpty() && !waiter.forks().isEmpty() && after.opponent().forks().isEmpty()
        ? Optional.of("blocks " + them + "'s fork")
        : Optional.empty();
  }

  private Optional<String> attack(Threats after) {
    List<Integer> threats = after.wins();
    if (!threats.isEmpty()) {
      return naming(
          threats.size() > 1 ? "forks, with threats at " : "threatens a line at ", threats, "and");
    }
    return after.opponent().forks().isEmpty()
        ? naming("threatens to fork at ", after.forks(), "or")
        : Optional.empty();
  }

  /** Returns {@code start} and then the cells, or nothing if there are none. */
  private Optional<String> naming(String start, List<Integer> cells, String conjunction) {
    String more = cells.size() > MAX_NAMED ? ", among others" : "";
    return cells.isEmpty()
        ? Optional.empty()
        : Optional.of(
            cells.stream()
                .limit(MAX_NAMED)
                .map(names::apply)
                .collect(joining(" " + conjunction + " ", start, more)));
  }
}
