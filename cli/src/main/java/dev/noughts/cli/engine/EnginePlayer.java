package dev.noughts.cli.engine;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.variants.opening.Swap2;
import dev.noughts.variants.opening.Swap2Choice;
import dev.noughts.variants.opening.Swap2Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns an outside engine's answers into a game's moves. One answer in Swap2 may hold several. */
final class EnginePlayer<B extends Board, M extends Move> implements Strategy<B, M> {
  private final OutsideEngine engine;
  private final NotatedRules<B, M> rules;
  private final Grid<M> empty;

  /** The rest of the last answer, by the position in which each move is due. */
  private final Map<B, M> planned = new HashMap<>();

  EnginePlayer(OutsideEngine engine, NotatedRules<B, M> rules) {
    this.engine = engine;
    this.rules = rules;
    empty = rules.grid(rules.initialBoard()).orElseThrow();
  }

  @Override
  public M choose(B board) {
    return chooseInGame(Game.start(rules, board));
  }

  @Override
  public M chooseInGame(Game<B, M> game) {
    try {
      if (!planned.containsKey(game.board())) {
        planned.clear();
        plan(game.board(), stonesOf(game));
      }
      return requireNonNull(planned.remove(game.board()));
    } catch (IOException e) {
      throw engine.forfeit(String.valueOf(e.getMessage()));
    } catch (IllegalArgumentException e) {
      throw engine.forfeit("made an illegal move: " + e.getMessage());
    }
  }

  private void plan(B start, List<Point> stones) throws IOException {
    Swap2Stage stage = Swap2.stageOf(start);
    boolean choosing = !stage.choices().isEmpty();
    List<Point> points =
        choosing || stage == Swap2Stage.FIRST_STONE
            ? engine.open(empty.rows(), stones)
            : List.of(engine.move(asMoverSeesIt(start), stones));
    if (choosing
        ? points.size() >= stage.choices().size()
        : stage == Swap2Stage.FIRST_STONE && points.size() != 3) {
      throw new IOException("answered SWAP2BOARD with %s points".formatted(points.size()));
    }
    B board = start;
    if (choosing) {
      Swap2Choice choice =
          points.isEmpty()
              ? Swap2Choice.TAKE_X
              : points.size() == 1 ? Swap2Choice.TAKE_O : Swap2Choice.ADD_TWO;
      board = add(board, rules.parseMove(board, choice.toString()));
    }
    for (Point point : points) {
      board = add(board, point.move(rules, board));
    }
  }

  private Stones asMoverSeesIt(B board) {
    Grid<M> grid = rules.grid(board).orElseThrow();
    Stones forCrosses =
        new Stones(
            grid.rows(), Set.copyOf(Point.marked(grid, 'X')), Set.copyOf(Point.marked(grid, 'O')));
    return Swap2.sideOf(board.toMove(), board) == Player.FIRST ? forCrosses : forCrosses.reversed();
  }

  private B add(B board, M move) {
    B next = rules.apply(board, move);
    planned.put(board, move);
    return next;
  }

  /** Renju wants the true order. Stones that were set up alternate, X first, as if played. */
  private List<Point> stonesOf(Game<B, M> game) {
    Grid<M> start = rules.grid(game.startingBoard()).orElseThrow();
    List<Point> crosses = Point.marked(start, 'X');
    List<Point> noughts = Point.marked(start, 'O');
    List<Point> stones = new ArrayList<>();
    for (int i = 0; i < Math.max(crosses.size(), noughts.size()); i++) {
      crosses.stream().skip(i).limit(1).forEach(stones::add);
      noughts.stream().skip(i).limit(1).forEach(stones::add);
    }
    game.moves().stream()
        .filter(it -> !(it instanceof Swap2Choice))
        .forEach(it -> stones.add(Point.of(it, empty)));
    return stones;
  }
}
