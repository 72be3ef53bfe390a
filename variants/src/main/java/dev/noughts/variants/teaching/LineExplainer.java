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

/**
 * Names the threats, forks and blocks in an unfinished position of a game of lines. This class
 * decides what is most urgent. A subclass gives a game's own words, and its slower ideas.
 */
public sealed class LineExplainer permits ConnectFourExplainer, GomokuExplainer {
  private static final int MAX_NAMED = 4;

  final Threats mover;
  final Threats waiter;
  final String us;
  final String them;
  final IntFunction<String> names;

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
    return naming(us + " can " + win().infinitive() + at(), mover.wins(), "or")
        .or(this::threatsFaced)
        .or(this::forkAvailable)
        .or(this::longerWin)
        .or(this::forkThreatened)
        .or(this::quietPosition)
        .map(sentence -> Explanation.of(sentence + "."))
        .map(it -> recommended().map(this::notation).map(it::recommending).orElse(it));
  }

  /** Returns the first cell that the description of the position tells the mover to play. */
  private Optional<Integer> recommended() {
    return Stream.of(mover.wins(), waiter.wins(), mover.forks())
        .flatMap(List::stream)
        .findFirst()
        .or(this::slowerMove);
  }

  /** Returns the first cell that {@link #longerWin} or {@link #quietPosition} recommends. */
  Optional<Integer> slowerMove() {
    return Optional.empty();
  }

  String notation(int cell) {
    return names.apply(cell);
  }

  /** Returns what marking a cell does, if anything. */
  public Optional<String> move(int cell) {
    if (mover.wins().contains(cell)) {
      return Optional.of(win().thirdPerson());
    }
    Threats after = mover.with(cell);
    List<Integer> left = after.opponent().wins();
    boolean blocks = waiter.wins().contains(cell);
    if (!left.isEmpty()) {
      String lets = blocks ? "blocks one threat, but lets " : "lets ";
      return naming(lets + them + " " + win().infinitive() + at(), left, "or");
    }
    Optional<String> defence =
        blocks ? Optional.of("blocks " + them + "'s " + threat()) : forkStopped(after);
    return Stream.of(defence, attack(cell))
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + " and " + second)
        .or(() -> forks("lets " + them + " ", after.opponent()))
        .or(() -> quietMove(cell));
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

  Phrase win() {
    return new Phrase("complete", "a line");
  }

  /** Returns the preposition before the name of a cell, with its spaces. */
  String at() {
    return " at ";
  }

  /** Returns the noun for a line that lacks one mark. */
  String threat() {
    return "threat";
  }

  /** Words the threats that a side has, up to their cells. */
  String standingThreats(Threats side) {
    return side.isFork() ? "has a fork, with threats" : "threatens a line";
  }

  /** Words the threats that a move has made, up to their cells. */
  String newThreats(Threats after) {
    return after.isFork() ? "forks, with threats" : "threatens a line";
  }

  /** Words the move that has made this fork. */
  Phrase fork(Threats after) {
    return new Phrase("fork", "");
  }

  /** Returns the noun for what is blocked to stop a side's forks. */
  String forkToCome(Threats side) {
    return "fork";
  }

  Optional<String> forkAvailable() {
    return naming(us + " can fork, with two threats at once, at ", mover.forks(), "or");
  }

  Optional<String> forkThreatened() {
    return forks(them + " threatens to ", waiter);
  }

  /** Describes a win for the mover that is slower than a fork, but leaves no time for one. */
  Optional<String> longerWin() {
    return Optional.empty();
  }

  /** Describes a position in which neither side has a threat to block or a fork to make. */
  Optional<String> quietPosition() {
    return Optional.empty();
  }

  /** Describes a move that neither makes, blocks nor allows a threat or a fork. */
  Optional<String> quietMove(int cell) {
    return Optional.empty();
  }

  /** Describes what a move threatens. It is one that leaves the opponent no line to complete. */
  Optional<String> attack(int cell) {
    Threats after = mover.with(cell);
    List<Integer> threats = after.wins();
    if (!threats.isEmpty()) {
      return naming(newThreats(after) + at(), threats, "and");
    }
    return after.opponent().forks().isEmpty() ? forks("threatens to ", after) : Optional.empty();
  }

  /** Returns {@code start} and then a side's forks, those that are worded like its first. */
  final Optional<String> forks(String start, Threats side) {
    List<Integer> forks = side.forks();
    if (forks.isEmpty()) {
      return Optional.empty();
    }
    Phrase first = fork(side.with(forks.get(0)));
    return naming(
        start + first.infinitive() + at(),
        forks.stream().filter(cell -> fork(side.with(cell)).equals(first)).toList(),
        "or");
  }

  private Optional<String> threatsFaced() {
    List<Integer> threats = waiter.wins();
    return threats.isEmpty()
        ? Optional.empty()
        : naming(them + " " + standingThreats(waiter) + at(), threats, "and");
  }

  /** A threat only delays the opponent's fork, so it does not count as stopping one. */
  private Optional<String> forkStopped(Threats after) {
    return after.wins().isEmpty() && !waiter.forks().isEmpty() && after.opponent().forks().isEmpty()
        ? Optional.of("blocks " + them + "'s " + forkToCome(waiter))
        : Optional.empty();
  }

  /** Returns {@code start} and then the cells, or nothing if there are none. */
  final Optional<String> naming(String start, List<Integer> cells, String conjunction) {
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
