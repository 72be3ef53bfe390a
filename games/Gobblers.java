package dev.noughts.games;

import dev.noughts.core.*;
import java.util.*;
import java.util.stream.*;

/** Pieces of three sizes. A cell holds its stack from the bottom up, such as X1O3. */
@About(
    "Place or move a piece, onto an empty cell or a smaller piece; a line of your uncovered pieces wins.")
public record Gobblers() implements CellRules {
  private static final List<String> CROSSES = List.of("X3", "X2", "X1");
  private static final List<String> NOUGHTS = List.of("O3", "O2", "O1");

  @Override
  public Cells initialBoard() {
    return Cells.empty(3, 3);
  }

  @Override
  public List<String> pieces() {
    List<String> stacks = List.of("");
    for (String size : List.of("1", "2", "3")) {
      stacks =
          stacks.stream().flatMap(it -> Stream.of(it, it + "X" + size, it + "O" + size)).toList();
    }
    return stacks.subList(1, stacks.size());
  }

  @Override
  public List<CellMove> legalMoves(Cells board) {
    List<CellMove> moves = new ArrayList<>();
    for (String piece : outcome(board).isPresent() ? List.<String>of() : piecesOf(board.toMove())) {
      for (int from = CellMove.NOWHERE; from < 9; from++) {
        if (canTake(board, piece, from)) {
          for (int to = 0; to < 9; to++) {
            if (size(board.get(to)) < size(piece)) {
              moves.add(
                  from == CellMove.NOWHERE ? CellMove.place(to, piece) : CellMove.slide(from, to));
            }
          }
        }
      }
    }
    return moves;
  }

  @Override
  public Cells apply(Cells board, CellMove move) {
    String stack = move.from() == CellMove.NOWHERE ? move.piece() : board.get(move.from());
    String piece = stack.isEmpty() ? "" : top(stack);
    if (outcome(board).isPresent()
        || !piecesOf(board.toMove()).contains(piece)
        || !canTake(board, piece, move.from())
        || size(board.get(move.to())) >= size(piece)) {
      throw new IllegalMoveException(formatMove(move) + " is not a legal move");
    }
    Cells lifted =
        move.from() == CellMove.NOWHERE
            ? board
            : board.with(move.from(), stack.substring(0, stack.length() - 2));
    return lifted.with(move.to(), board.get(move.to()) + piece).nextTurn();
  }

  /** A move that leaves both sides with a line loses. */
  @Override
  public Optional<Outcome> outcome(Cells board) {
    Player winner = null;
    for (List<Integer> line : completedLines(board)) {
      winner = winner == board.toMove() ? winner : owner(board.get(line.get(0)));
    }
    return Optional.ofNullable(winner).map(Outcome::winFor);
  }

  @Override
  public boolean mayRepeat() {
    return true;
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    return board.fullLines(
        3, it -> owner(it.get(0)) == owner(it.get(1)) && owner(it.get(1)) == owner(it.get(2)));
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }

  @Override
  public Optional<Grid.Piece> look(String stack) {
    return Optional.of(Grid.Piece.sized(top(stack), owner(stack), 0.2 + 0.24 * size(stack)));
  }

  @Override
  public Cells parseBoard(String text) {
    Cells board = CellRules.super.parseBoard(text);
    if (Stream.concat(CROSSES.stream(), NOUGHTS.stream()).anyMatch(it -> count(board, it) > 2)) {
      throw new NotationException("Each side has two pieces of each size");
    }
    return board;
  }

  private static List<String> piecesOf(Player player) {
    return player == Player.FIRST ? CROSSES : NOUGHTS;
  }

  private static boolean canTake(Cells board, String piece, int from) {
    return from == CellMove.NOWHERE ? count(board, piece) < 2 : board.get(from).endsWith(piece);
  }

  private static int count(Cells board, String piece) {
    int count = 0;
    for (int cell = 0; cell < 9; cell++) {
      count += board.get(cell).contains(piece) ? 1 : 0;
    }
    return count;
  }

  private static String top(String stack) {
    return stack.substring(stack.length() - 2);
  }

  private static int size(String stack) {
    return stack.isEmpty() ? 0 : stack.charAt(stack.length() - 1) - '0';
  }

  private static Player owner(String stack) {
    return stack.charAt(stack.length() - 2) == 'X' ? Player.FIRST : Player.SECOND;
  }
}
