package dev.noughts.cli.report;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * How the legal moves of a position lie on its grid: on one square, on several that are chosen in
 * turn, or on none. Squares are numbered as for {@link NotatedRules#gridSquares}.
 */
public final class MoveSquares<M extends Move> {
  private final Map<M, List<Integer>> squares = new HashMap<>();
  private final ListMultimap<List<Integer>, M> moves = LinkedListMultimap.create();
  private final ListMultimap<List<Integer>, M> byBeginning = ArrayListMultimap.create();
  private final List<M> unplaced = new ArrayList<>();
  private final Map<Integer, M> forbidden = new LinkedHashMap<>();

  public <B extends Board> MoveSquares(NotatedRules<B, M> rules, B board, Grid<M> grid) {
    List<Grid.Square<M>> all =
        grid.panels().stream().flatMap(panel -> panel.squares().stream()).toList();
    ListMultimap<M, Integer> offering = ArrayListMultimap.create();
    for (int square = 0; square < all.size(); square++) {
      Optional<M> move = all.get(square).move();
      if (move.isPresent()) {
        offering.put(move.get(), square);
      } else if (all.get(square).mark() == Grid.Square.FORBIDDEN) {
        addForbidden(rules, board, Spot.numbered(square, grid), square);
      }
    }
    for (M move : rules.legalMoves(board)) {
      List<Integer> own = rules.gridSquares(board, move);
      if (!own.isEmpty()) {
        add(move, List.copyOf(own));
      } else if (offering.containsKey(move)) {
        offering.get(move).forEach(square -> add(move, List.of(square)));
      } else {
        unplaced.add(move);
      }
    }
  }

  private <B extends Board> void addForbidden(
      NotatedRules<B, M> rules, B board, Spot spot, int square) {
    Grid.Labels labels = rules.gridLabels();
    try {
      M move = rules.parseMove(board, labels.column(spot.column()) + labels.row(spot.row()));
      if (!rules.legalMoves(board).contains(move)) {
        forbidden.put(square, move);
      }
    } catch (NotationException e) {
      // This game does not name its moves by column and row, so it cannot be asked for a reason.
    }
  }

  /** Returns the illegal move on each forbidden square. Trying it gives the reason. */
  public Map<Integer, M> forbidden() {
    return Collections.unmodifiableMap(forbidden);
  }

  private void add(M move, List<Integer> path) {
    squares.putIfAbsent(move, path);
    moves.put(path, move);
    for (int end = 1; end <= path.size(); end++) {
      byBeginning.put(path.subList(0, end), move);
    }
  }

  /** Returns the squares of a move; none if it is {@link #unplaced}. */
  public List<Integer> of(M move) {
    return squares.getOrDefault(move, List.of());
  }

  /** Returns the moves that consist of exactly these squares. */
  public List<M> madeBy(List<Integer> chosen) {
    return List.copyOf(moves.get(chosen));
  }

  /** Returns the move that these squares make, if they make or begin no other. */
  public Optional<M> settledBy(List<Integer> chosen) {
    return madeBy(chosen).stream().findFirst().filter(unused -> begunBy(chosen).size() == 1);
  }

  /**
   * Returns the one of several moves whose name is this text or ends in it as a word, as "2,2=S"
   * does in "s".
   */
  public static <M> Optional<M> pick(List<M> choices, Function<M, String> name, String text) {
    Pattern ending = Pattern.compile("(?iu)(.*[^\\p{L}\\p{N}])?" + Pattern.quote(text));
    List<M> fitting =
        choices.stream().filter(it -> ending.matcher(name.apply(it)).matches()).toList();
    return fitting.stream().findFirst().filter(unused -> fitting.size() == 1);
  }

  /** Returns the moves that are made or begun by these squares, of which there is at least one. */
  public List<M> begunBy(List<Integer> chosen) {
    return List.copyOf(byBeginning.get(chosen));
  }

  /** Returns each way to make a move by choosing squares. */
  public List<Map.Entry<List<Integer>, M>> paths() {
    return List.copyOf(moves.entries());
  }

  /** Returns the moves that have no square, in the order of the rules. */
  public List<M> unplaced() {
    return List.copyOf(unplaced);
  }
}
