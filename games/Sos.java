package dev.noughts.games;

import dev.noughts.core.*;
import java.util.*;

/** SOS, a game of points in which a player may move twice running. */
@About(
    title = "SOS",
    value =
        "Either player places S or O. {suddenDeath?The first SOS wins:Each SOS scores a point and earns another move; most points win}.")
public record Sos(
    @About("Rows, 1 to 20.") int rows,
    @About("Columns, 1 to 20.") int cols,
    @About("The first SOS wins.") boolean suddenDeath)
    implements CellRules, ScoredRules<Cells, CellMove> {
  /** Creates the usual game. */
  public Sos() {
    this(5, 5, false);
  }

  /** Checks the size. */
  public Sos {
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > 20) {
      throw new IllegalArgumentException("rows and cols must be from 1 to 20");
    }
  }

  @Override
  public Cells initialBoard() {
    return Cells.empty(rows, cols);
  }

  @Override
  public List<String> pieces() {
    return List.of("S", "O");
  }

  @Override
  public Cells apply(Cells board, CellMove move) {
    Cells next = CellRules.super.apply(board, move);
    int points = completedLines(next).size() - points(board);
    return points == 0 ? next : next.plusScore(board.toMove(), points).nextTurn();
  }

  @Override
  public Optional<Outcome> outcome(Cells board) {
    int lead = margin(board);
    Outcome outcome = lead > 0 ? Outcome.FIRST_WINS : lead < 0 ? Outcome.SECOND_WINS : Outcome.DRAW;
    return board.isFull() || (suddenDeath && lead != 0) ? Optional.of(outcome) : Optional.empty();
  }

  @Override
  public int margin(Cells board) {
    return board.score(Player.FIRST) - board.score(Player.SECOND);
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    return board.fullLines(3, List.of("S", "O", "S")::equals);
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }

  @Override
  public Cells parseBoard(String text) {
    Cells board = CellRules.super.parseBoard(text);
    if (points(board) != completedLines(board).size()) {
      throw new NotationException("Each SOS needs its point. Add the mover and score: @2 1:0");
    }
    return board;
  }

  private static int points(Cells board) {
    return board.score(Player.FIRST) + board.score(Player.SECOND);
  }
}
