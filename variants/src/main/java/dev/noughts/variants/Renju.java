package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.variants.gomoku.Foul;
import dev.noughts.variants.gomoku.Fouls;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.teaching.RenjuExplainer;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Five in a row with restrictions on X, who is {@link Player#FIRST}. It is written as {@link
 * Gomoku} is. Immutable.
 *
 * <p>X wins with exactly five, and O with five or more. Unless it makes a five, X may not make six
 * or more in a row, two fours, or two open threes. Two fours may share a line. A three counts only
 * if a move that is itself allowed makes it a straight four, and makes no five. A forbidden cell is
 * not a legal move, and {@link #apply} says which rule forbids it. If X has no other, X passes, so
 * that O moves again. Nobody may pass by choice. After a pass, a written position may end in the
 * side to move: {@code @X} or {@code @O}.
 */
public final class Renju extends MarkGame {
  private final StoneNotation notation = new StoneNotation(layout);

  private Renju(int size) {
    super(Box.rectangle(size, size, 5).with(Box.Kind.RENJU), /* misere= */ false);
  }

  /**
   * Returns the game on a square board. The usual size is 15.
   *
   * @throws IllegalArgumentException unless the size is from 5 to 20
   */
  public static Renju ofSize(int size) {
    checkArgument(5 <= size && size <= Box.MAX_SIDE, "The size must be from 5 to 20, not %s", size);
    return new Renju(size);
  }

  @Override
  public List<Cell> legalMoves(TicTacToe.Position board) {
    IntPredicate forbidden = forbiddenIn(board);
    return super.legalMoves(board).stream()
        .filter(it -> !forbidden.test(layout.index(it)))
        .toList();
  }

  @Override
  public TicTacToe.Position apply(TicTacToe.Position board, Cell move) {
    TicTacToe.Position next = super.apply(board, move);
    Foul foul = board.toMove() == Player.FIRST ? foulsIn(board).at(layout.index(move)) : null;
    if (foul != null) {
      throw new IllegalMoveException("That square is forbidden: X may not make " + foul.made());
    }
    return passIfStuck(next);
  }

  private TicTacToe.Position passIfStuck(TicTacToe.Position board) {
    boolean stuck =
        board.toMove() == Player.FIRST
            && outcome(board).isEmpty()
            && foulsIn(board).firstAllowed() < 0;
    return stuck ? position(marksOf(board).afterPass()) : board;
  }

  /** Shows each cell that is forbidden to X, on X's turn, as {@link Grid.Square#FORBIDDEN}. */
  @Override
  public Optional<Grid<Cell>> grid(TicTacToe.Position board) {
    Marks marks = marksOf(board);
    IntPredicate forbidden = forbiddenIn(board);
    return Optional.of(
        grid(board, cell -> forbidden.test(cell) ? Grid.Square.FORBIDDEN : marks.markAt(cell)));
  }

  @Override
  public Optional<URL> trainedModelResource() {
    return Optional.ofNullable(Renju.class.getResource("models/renju.model"));
  }

  /**
   * Reads a position from its rows or its moves. Of rows it refuses wrong numbers of marks, play
   * after a five and an overline of X's, but does not ask in which order the marks were made.
   */
  @Override
  public TicTacToe.Position parseBoard(String text) {
    if (MoveSequence.isOne(text)) {
      return notation.play(this, text);
    }
    String[] parts = text.replace(Grid.Square.FORBIDDEN, Grid.Square.EMPTY).split("@", 2);
    TicTacToe.Position board =
        parts.length == 1 ? super.parseBoard(parts[0]) : parseAfterPass(parts[0], parts[1].strip());
    boolean crossesWon = outcome(board).equals(Optional.of(Outcome.winFor(Player.FIRST)));
    if (!crossesWon && foulsIn(board).hasOverline(marksOf(board))) {
      throw new NotationException("X may not make " + Foul.OVERLINE.made());
    }
    return passIfStuck(board);
  }

  private TicTacToe.Position parseAfterPass(String rows, String side) {
    if (!side.matches("[XOxo]")) {
      throw new NotationException("Expected @X or @O for the side to move");
    }
    Player toMove = side.equalsIgnoreCase("X") ? Player.FIRST : Player.SECOND;
    Marks marks = Marks.parse(lines, layout.parse(rows, "XO"), toMove);
    int crosses = marks.crosses().size();
    int passes = marks.noughts().size() - crosses + (toMove == Player.FIRST ? 0 : 1);
    int empty = lines.cells - crosses - marks.noughts().size();
    if (passes < 0 || (passes > 0 && !Fouls.mayCover(empty, crosses))) {
      throw new NotationException(
          "With these marks it cannot be "
              + Ascii.toUpperCase(side)
              + "'s turn: X passes only if every empty cell is forbidden");
    }
    return position(marks);
  }

  @Override
  public String formatMove(Cell move) {
    return notation.format(move);
  }

  @Override
  public Cell parseMove(TicTacToe.Position board, String text) {
    return notation.parse(text);
  }

  @Override
  public String movePrompt() {
    return StoneNotation.PROMPT;
  }

  @Override
  public Grid.Labels gridLabels() {
    return notation;
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.STONES;
  }

  @Override
  public Optional<Explanation> explain(TicTacToe.Position board) {
    return renjuExplainer(board).position();
  }

  @Override
  public Optional<String> explainMove(TicTacToe.Position board, Cell move) {
    return renjuExplainer(board).move(layout.index(move));
  }

  private RenjuExplainer renjuExplainer(TicTacToe.Position board) {
    return new RenjuExplainer(
        layout.box(), lines, marksOf(board), it -> formatMove(layout.cell(it)));
  }

  @Override
  boolean hasPatterns() {
    return true;
  }

  private IntPredicate forbiddenIn(TicTacToe.Position board) {
    Marks marks = marksOf(board);
    if (marks.hasLine() || board.toMove() == Player.SECOND) {
      return cell -> false;
    }
    Fouls fouls = foulsIn(board);
    return cell -> marks.markAt(cell) == Grid.Square.EMPTY && fouls.at(cell) != null;
  }

  private Fouls foulsIn(TicTacToe.Position board) {
    return Fouls.in(layout.box(), marksOf(board));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Renju that && layout.equals(that.layout);
  }

  @Override
  public int hashCode() {
    return layout.hashCode();
  }

  @Override
  public String toString() {
    return "Renju, " + rows() + "x" + columns();
  }
}
