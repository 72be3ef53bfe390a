package dev.noughts.benchmarks.fitting;

import com.google.common.base.Ticker;
import dev.noughts.ai.game.Cursors;
import dev.noughts.ai.game.MoveOrder;
import dev.noughts.ai.game.Traits;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.play.Choice;
import dev.noughts.ai.play.Chooser;
import dev.noughts.ai.play.Lookahead;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.gomoku.GomokuCursor;
import dev.noughts.variants.gomoku.Patterns;
import dev.noughts.variants.gomoku.Weights;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** One seeded game of the look-ahead against itself, from a random opening. */
final class SelfPlay {
  private static final int SIZE = 15;
  private static final Gomoku RULES = Gomoku.ofSize(SIZE);
  private static final Box BOX = Box.rectangle(SIZE, SIZE, 5);
  private static final LineSet LINES = BOX.lines();
  private static final LineView<TicTacToe.Position, Cell> VIEW =
      new LineView<>(
          LINES,
          LINES.symmetries(),
          board -> Marks.parse(LINES, board.toString().replace("/", "")),
          cell -> Cell.of(cell / SIZE + 1, cell % SIZE + 1));

  private static final int MAX_PLIES = 90;

  /** A search meets far worse positions than a good game does, so some moves are left to chance. */
  private static final double WANDERING = 0.12;

  /** How much of a position's label comes from the next one's, as in TD(λ) (Sutton 1988). */
  private static final double LAMBDA = 0.6;

  private final GomokuCursor<TicTacToe.Position, Cell> cursor;
  private static final Traits TRAITS =
      new Traits(
          /* cursor= */ true,
          /* repeats= */ false,
          /* forcedMoves= */ false,
          /* threats= */ true,
          /* selective= */ true,
          /* estimateSpread= */ 1);

  private final Lookahead<TicTacToe.Position, Cell> lookahead;
  private final RandomGenerator random;
  private final long nodes;

  SelfPlay(Weights weights, long nodes, long seed) {
    this.nodes = nodes;
    random = new SplittableRandom(seed);
    cursor = new GomokuCursor<>(BOX, VIEW, weights);
    lookahead =
        new Lookahead<>(
            new Cursors<>(cursor, Optional.empty()), new Table(new Memory(Limits.NONE)), TRAITS);
  }

  /** Returns the game's positions in which nothing is forced. */
  List<Sample> play() {
    List<Sample> samples = new ArrayList<>();
    continueFrom(opening(), 0, samples);
    return samples;
  }

  private TicTacToe.Position opening() {
    TicTacToe.Position board = RULES.initialBoard();
    int row = random.nextInt(SIZE - 5);
    int column = random.nextInt(SIZE - 5);
    for (int marks = random.nextInt(1, 7); marks > 0; ) {
      Cell cell = Cell.of(row + random.nextInt(1, 7), column + random.nextInt(1, 7));
      if (board.owner(cell).isEmpty()) {
        board = RULES.apply(board, cell);
        marks--;
      }
    }
    return board;
  }

  /** Plays on, and returns the chance of the side to move. */
  private double continueFrom(TicTacToe.Position board, int ply, List<Sample> samples) {
    List<Cell> moves = new MoveOrder<>(cursor).candidates(board);
    if (moves.isEmpty() || ply == MAX_PLIES) {
      return moves.isEmpty() && cursor.outcome() != Outcome.DRAW ? 0 : 0.5;
    } else if (cursor.canForceWin(board.toMove(), Cursor.UNLIMITED) == Verdict.YES) {
      return 1;
    } else if (cursor.patterns().isForced(sideOf(board))) {
      return 1 - continueFrom(RULES.apply(board, moves.get(0)), ply + 1, samples);
    }
    Meter meter = new Meter(new Limits(Limits.NONE, nodes, 1), Ticker.systemTicker(), it -> {});
    Choice<Cell> choice = lookahead.choose(new Chooser.Request<>(board, moves), meter).get(0);
    Sample sample = sampleOf(board, choice);
    // The side that is ahead wanders more, which keeps the game open.
    boolean wanders = random.nextDouble() < WANDERING * 2 * sample.chance();
    Cell move = wanders ? moves.get(random.nextInt(moves.size())) : choice.move();
    double later = 1 - continueFrom(RULES.apply(board, move), ply + 1, samples);
    double chance =
        moves.size() == 1
            ? later
            : wanders ? sample.chance() : (1 - LAMBDA) * sample.chance() + LAMBDA * later;
    samples.add(sample.withChance(chance));
    return chance;
  }

  private static int sideOf(Board board) {
    return board.toMove() == Player.FIRST ? 0 : 1;
  }

  private Sample sampleOf(TicTacToe.Position board, Choice<Cell> choice) {
    cursor.moveTo(board);
    Patterns patterns = cursor.patterns();
    int mover = sideOf(board);
    StringBuilder combinations = new StringBuilder();
    int best = -1;
    for (int cell = 0; cell < BOX.cells(); cell++) {
      if (patterns.isAlive(cell)) {
        best =
            cursor.decode(cell).equals(choice.move()) && !choice.seemsLost()
                ? combinations.length() / 2
                : best;
        combinations
            .append((char) patterns.combination(mover, cell))
            .append((char) patterns.combination(1 - mover, cell));
      }
    }
    return new Sample(
        combinations.toString().toCharArray(),
        Weights.situation(patterns, mover),
        best,
        Regression.chanceOf((double) choice.score() / Weights.UNIT));
  }
}
