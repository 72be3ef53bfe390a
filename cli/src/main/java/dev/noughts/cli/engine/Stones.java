package dev.noughts.cli.engine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.noughts.core.Player;
import java.util.List;
import java.util.Set;

/**
 * A position as the protocol has it: the stones of the engine, which is to move, and those of its
 * opponent, in any numbers. An impossible change throws {@link IllegalArgumentException}.
 */
record Stones(int size, Set<Point> own, Set<Point> theirs) {
  static Stones none(int size) {
    return new Stones(size, Set.of(), Set.of());
  }

  /** Returns stones that were placed in turn, X first, as the side to move sees them. */
  static Stones inTurn(int size, List<Point> points) {
    Stones stones = none(size);
    for (int i = 0; i < points.size(); i++) {
      stones =
          (points.size() - i) % 2 == 0
              ? stones.withOwn(points.get(i))
              : stones.withTheirs(points.get(i));
    }
    return stones;
  }

  /** Returns the same stones as the opponent sees them. */
  Stones reversed() {
    return new Stones(size, theirs, own);
  }

  Stones withOwn(Point point) {
    return new Stones(size, plus(own, point), theirs);
  }

  Stones withTheirs(Point point) {
    return new Stones(size, own, plus(theirs, point));
  }

  private Set<Point> plus(Set<Point> stones, Point point) {
    checkArgument(isFree(point), "%s is taken", point);
    return ImmutableSet.<Point>builder().addAll(stones).add(point).build();
  }

  Stones without(Point point) {
    checkArgument(!isFree(point), "There is no stone on %s", point);
    return new Stones(
        size,
        Sets.difference(own, Set.of(point)).immutableCopy(),
        Sets.difference(theirs, Set.of(point)).immutableCopy());
  }

  /** Writes a stone as a line of BOARD. */
  String withOwner(Point point) {
    return point + (own.contains(point) ? ",1" : ",2");
  }

  boolean isFree(Point point) {
    return !own.contains(point) && !theirs.contains(point);
  }

  List<Point> free() {
    return Point.all(size).stream().filter(this::isFree).toList();
  }

  /** Returns whether the numbers of stones could come from alternating moves. */
  boolean alternate() {
    return own.size() == theirs.size() || own.size() + 1 == theirs.size();
  }

  /** Returns whose turn it is among stones that {@link #alternate}. */
  Player side() {
    return own.size() == theirs.size() ? Player.FIRST : Player.SECOND;
  }

  /** Writes stones that {@link #alternate} in Gomoku's notation, where X moves first. */
  String notation() {
    Set<Point> crosses = own.size() == theirs.size() ? own : theirs;
    StringBuilder rows = new StringBuilder();
    for (Point point : Point.all(size)) {
      rows.append(point.x() == 0 && point.y() > 0 ? "/" : "");
      rows.append(isFree(point) ? '.' : crosses.contains(point) ? 'X' : 'O');
    }
    return rows.toString();
  }
}
