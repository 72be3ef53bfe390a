package dev.noughts.ai.game;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The legal moves of a position in random order, parted by whether they are near the action. */
public record Nearness<M extends Move>(List<M> near, List<M> nearFirst) {
  private static final int REACH = 2;

  /** A move is far only if the grid offers it on a square with no piece in reach. */
  public static <B extends Board, M extends Move> Nearness<M> of(
      Rules<B, M> rules, B board, Random random) {
    Set<M> far = new HashSet<>();
    if (rules instanceof NotatedRules<B, M> notated) {
      notated
          .grid(board)
          .ifPresent(
              grid -> grid.panels().forEach(it -> addFarMoves(it.squares(), grid.columns(), far)));
    }
    List<M> moves = new ArrayList<>(rules.legalMoves(board));
    Collections.shuffle(moves, random);
    moves.sort(Comparator.comparing(far::contains));
    int near = moves.size() - far.size();
    return new Nearness<>(near > 0 ? moves.subList(0, near) : moves, moves);
  }

  /** On an empty panel the action is at the centre. */
  private static <M extends Move> void addFarMoves(
      List<Grid.Square<M>> squares, int columns, Set<M> far) {
    int[] taken =
        IntStream.range(0, squares.size())
            .filter(i -> squares.get(i).mark() != Grid.Square.EMPTY)
            .toArray();
    int[] action =
        taken.length > 0 ? taken : new int[] {squares.size() / columns / 2 * columns + columns / 2};
    for (int square = 0; square < squares.size(); square++) {
      Optional<M> move = squares.get(square).move();
      if (move.isPresent() && !isInReach(square, action, columns)) {
        far.add(move.get());
      }
    }
  }

  private static boolean isInReach(int square, int[] others, int columns) {
    for (int other : others) {
      if (Math.abs(square / columns - other / columns) <= REACH
          && Math.abs(square % columns - other % columns) <= REACH) {
        return true;
      }
    }
    return false;
  }
}
