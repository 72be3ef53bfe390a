package dev.noughts.cli.swap2;

import dev.noughts.ai.Strategy;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A player that places the first two stones of Swap2 at random and near each other, so that its
 * openings vary. Its search then makes the opening even with the third. Other games it leaves
 * alone.
 */
public record RandomStart<B extends Board, M extends Move>(
    NotatedRules<B, M> rules, Strategy<B, M> player, SplittableRandom random)
    implements Strategy<B, M> {
  private static final int FROM_THE_EDGE = 2;
  private static final int MOST_APART = 2;

  public RandomStart(NotatedRules<B, M> rules, Strategy<B, M> player, long seed) {
    this(rules, player, new SplittableRandom(seed));
  }

  @Override
  public M choose(B board) {
    return chooseInGame(Game.start(rules, board));
  }

  @Override
  public M chooseInGame(Game<B, M> game) {
    Stage stage = Swap2.stageOf(game.board());
    if (stage != Stage.FIRST_STONE && stage != Stage.SECOND_STONE) {
      return player.chooseInGame(game);
    }
    Grid<M> grid = rules.grid(game.board()).orElseThrow();
    int side = grid.rows();
    List<Grid.Square<M>> squares = grid.panels().get(0).squares();
    int first = squares.stream().map(Grid.Square::mark).toList().indexOf('X');
    List<M> moves = new ArrayList<>();
    for (int square = 0; square < squares.size(); square++) {
      int row = square / side;
      int column = square % side;
      if (first < 0
          ? Math.min(row, column) >= FROM_THE_EDGE && Math.max(row, column) < side - FROM_THE_EDGE
          : Math.max(Math.abs(row - first / side), Math.abs(column - first % side)) <= MOST_APART) {
        squares.get(square).move().ifPresent(moves::add);
      }
    }
    return moves.get(random.nextInt(moves.size()));
  }
}
