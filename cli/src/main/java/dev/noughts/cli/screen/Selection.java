package dev.noughts.cli.screen;

import com.google.common.collect.ImmutableList;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Optional;

/** A move that is being entered: the squares that have been chosen so far. */
final class Selection<M extends Move> {
  private final Grid<M> grid;
  private final MoveSquares<M> squares;
  private List<Integer> chosen = List.of();

  Selection(Grid<M> grid, MoveSquares<M> squares) {
    this.grid = grid;
    this.squares = squares;
  }

  /** Returns the moves that choosing a square next would make or lead to. */
  List<M> movesThrough(Spot spot) {
    return squares.begunBy(with(spot));
  }

  /** Returns whether choosing a square would do anything. */
  boolean takes(Spot spot) {
    return isUnderWay() || !movesThrough(spot).isEmpty();
  }

  /**
   * Chooses a square, and returns the move if that completes one. Choosing the last square again
   * takes it back, and another first square starts afresh.
   *
   * @throws IllegalMoveException if the move that is under way cannot go there
   */
  Optional<M> choose(Spot spot) {
    List<Integer> alone = List.of(spot.number(grid));
    if (!movesThrough(spot).isEmpty()) {
      chosen = with(spot);
    } else if (isUnderWay() && chosen.get(chosen.size() - 1).equals(alone.get(0))) {
      chosen = chosen.subList(0, chosen.size() - 1);
    } else if (!squares.begunBy(alone).isEmpty()) {
      chosen = alone;
    } else {
      throw new IllegalMoveException("It cannot go there");
    }
    Optional<M> move = squares.settledBy(chosen);
    move.ifPresent(unused -> clear());
    return move;
  }

  /** Returns the moves that the chosen squares make, among which the player must now pick. */
  List<M> choices() {
    return squares.madeBy(chosen);
  }

  /** Returns whether a further square can be chosen. */
  boolean mayGoOn() {
    return squares.begunBy(chosen).size() > choices().size();
  }

  /**
   * Chooses all but the last square of a move, or all if they leave a choice, and returns the last.
   */
  Optional<Spot> prepare(M move) {
    List<Integer> path = squares.of(move);
    chosen = squares.settledBy(path).isPresent() ? path.subList(0, path.size() - 1) : path;
    return endOf(move);
  }

  Optional<Spot> endOf(M move) {
    return squares.of(move).stream()
        .reduce((first, last) -> last)
        .map(it -> Spot.numbered(it, grid));
  }

  boolean has(Spot spot) {
    return chosen.contains(spot.number(grid));
  }

  boolean isUnderWay() {
    return !chosen.isEmpty();
  }

  void clear() {
    chosen = List.of();
  }

  private List<Integer> with(Spot spot) {
    return ImmutableList.<Integer>builder().addAll(chosen).add(spot.number(grid)).build();
  }
}
