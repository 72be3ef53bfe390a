package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.ultimate.Boards;
import dev.noughts.variants.ultimate.Mask3x3;
import dev.noughts.variants.ultimate.Reachability;
import dev.noughts.variants.ultimate.UltimateCursor;
import dev.noughts.variants.ultimate.UltimateFeatures;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ultimate Tic-Tac-Toe, on three rows of three boards. A move sends the opponent to the board in
 * the same place as its square. A board that is won or full is closed, and a player who is sent
 * there may choose any open one. Three won boards in a line win; if all are closed without that, it
 * is a tie. X is {@link Player#FIRST}. Immutable.
 *
 * <p>A position is written as its nine boards in reading order, split by {@code +}, and then
 * {@code @5} if the move must be in board 5. A move is written as {@code board,row,column}.
 */
public final class Ultimate implements NotatedRules<Ultimate.Position, Cell> {
  private static final Layout LAYOUT = new Layout(Box.rectangle(3, 3, 3), 9);
  private static final List<Cell> CELLS = IntStream.range(0, 81).mapToObj(LAYOUT::cell).toList();
  private static final Ultimate STANDARD = new Ultimate();

  private Ultimate() {}

  /** Returns the game. */
  public static Ultimate standard() {
    return STANDARD;
  }

  @Override
  public Position initialBoard() {
    return new Position(new Boards());
  }

  @Override
  public List<Cell> legalMoves(Position board) {
    List<Cell> moves = new ArrayList<>();
    int playable = board.boards.playable();
    for (int which = 0; which < 9; which++) {
      for (int cell = 0; cell < 9 && Mask3x3.has(playable, which); cell++) {
        if (Mask3x3.has(board.boards.empty(which), cell)) {
          moves.add(CELLS.get(9 * which + cell));
        }
      }
    }
    return Collections.unmodifiableList(moves);
  }

  @Override
  public Position apply(Position board, Cell move) {
    int square = LAYOUT.index(move);
    Boards boards = board.boards;
    if (boards.outcome() != null) {
      throw new IllegalMoveException("The game is over");
    } else if (!Mask3x3.has(boards.playable(), move.board() - 1)) {
      throw new IllegalMoveException(
          boards.target() == Boards.ANY
              ? "That board is closed"
              : "The move must be in board " + (boards.target() + 1));
    } else if (boards.markAt(square) != Grid.Square.EMPTY) {
      throw new IllegalMoveException("That square is taken");
    }
    return new Position(boards.with(square));
  }

  @Override
  public Optional<Outcome> outcome(Position board) {
    return Optional.ofNullable(board.boards.outcome());
  }

  @Override
  public Position canonical(Position board) {
    return new Position(board.boards.leastImage());
  }

  @Override
  public Optional<Cursor<Position, Cell>> newCursor() {
    return Optional.of(new UltimateCursor<>(board -> board.boards, CELLS::get));
  }

  @Override
  public Optional<Features<Position>> learningFeatures() {
    return Optional.of(new UltimateFeatures<>(board -> board.boards));
  }

  @Override
  public Optional<URL> trainedModelResource() {
    return Optional.ofNullable(Ultimate.class.getResource("models/ultimate.model"));
  }

  @Override
  public String formatBoard(Position board) {
    return board.toString();
  }

  /**
   * Reads a position, and refuses one that no game reaches. The search for an order of its moves is
   * bounded, so a crowded position that has no other fault may be accepted without one.
   */
  @Override
  public Position parseBoard(String text) {
    return Typos.offeringSwap(text, this::parseMarks, this::parseGuessingTarget);
  }

  /** Someone who lets O begin seldom knows of the @ either, so the advice adds one that fits. */
  private Position parseGuessingTarget(String text) {
    for (int target = 0; target <= 9; target++) {
      try {
        return parseMarks(target == 0 ? text : text + "@" + target);
      } catch (NotationException e) {
        // The next target may fit.
      }
    }
    return parseMarks(text);
  }

  private Position parseMarks(String text) {
    Typos.requireAscii(text);
    int at = text.indexOf('@');
    String squares = LAYOUT.parse(at < 0 ? text : text.substring(0, at), "XO");
    int target = at < 0 ? Boards.ANY : parseTarget(text.substring(at + 1));
    return new Position(Reachability.checked(squares, target));
  }

  private static int parseTarget(String text) {
    String digit = Layout.FILLER.trimFrom(text);
    if (!digit.matches("[1-9]")) {
      throw new NotationException(
          "Expected a board from 1 to 9 after @, not '" + Ascii.truncate(digit, 12, "...") + "'");
    }
    return Layout.number(digit) - 1;
  }

  @Override
  public String formatMove(Cell move) {
    return LAYOUT.formatMove(move);
  }

  /** Reads a move, whose three digits may also be run together. */
  @Override
  public Cell parseMove(Position board, String text) {
    String compact = Layout.FILLER.trimFrom(text);
    return LAYOUT.parseMove(
        compact.matches("[0-9]{3}") ? String.join(",", compact.split("")) : text);
  }

  @Override
  public String movePrompt() {
    return LAYOUT.movePrompt();
  }

  @Override
  public Optional<Grid<Cell>> grid(Position board) {
    Boards boards = board.boards;
    Grid<Cell> grid =
        LAYOUT.grid(
            boards::markAt,
            square ->
                Optional.of(CELLS.get(square))
                    .filter(unused -> Mask3x3.has(boards.playable(), square / 9)),
            List.of(highlights(boards)),
            which -> !Mask3x3.has(boards.open(), which));
    List<Grid.Panel<Cell>> panels = new ArrayList<>();
    for (Grid.Panel<Cell> panel : grid.panels()) {
      panels.add(winner(boards, panels.size()).map(panel::wonBy).orElse(panel));
    }
    return Optional.of(new Grid<>(grid.rows(), grid.columns(), panels));
  }

  private static Optional<Player> winner(Boards boards, int which) {
    return Mask3x3.has(boards.won(0), which)
        ? Optional.of(Player.FIRST)
        : Optional.of(Player.SECOND).filter(unused -> Mask3x3.has(boards.won(1), which));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.NESTED_BOARDS;
  }

  /** Returns the squares of the lines that won boards; once the game is won, just those boards. */
  private static int[] highlights(Boards boards) {
    int winning = Mask3x3.inLines(boards.won(0)) | Mask3x3.inLines(boards.won(1));
    return IntStream.range(0, 81)
        .filter(square -> winning == 0 || Mask3x3.has(winning, square / 9))
        .filter(
            square ->
                Mask3x3.has(Mask3x3.inLines(boards.marks(0, square / 9)), square % 9)
                    || Mask3x3.has(Mask3x3.inLines(boards.marks(1, square / 9)), square % 9))
        .toArray();
  }

  @Override
  public OptionalInt gridPanelsPerRow() {
    return OptionalInt.of(3);
  }

  /** Names the winner of each closed board, and marks the boards open to the next move. */
  @Override
  public List<String> gridCaptions(Position board) {
    return IntStream.range(0, 9).mapToObj(which -> caption(board.boards, which)).toList();
  }

  private static String caption(Boards boards, int which) {
    if (Mask3x3.has(boards.open(), which)) {
      return Mask3x3.has(boards.playable(), which) ? "^ play here ^" : "";
    }
    return winner(boards, which).map(it -> it == Player.FIRST ? "X won" : "O won").orElse("tied");
  }

  @Override
  public String toString() {
    return "Ultimate Tic-Tac-Toe";
  }

  /**
   * The marks on the nine boards, and where the next move must go. Immutable; its {@code toString}
   * is its notation.
   */
  public static final class Position implements Board {
    private final Boards boards;

    private Position(Boards boards) {
      this.boards = boards;
    }

    @Override
    public Player toMove() {
      return boards.toMove();
    }

    /**
     * Returns whose mark is on a square, if anyone's.
     *
     * @throws IllegalArgumentException if there is no such square
     */
    public Optional<Player> owner(Cell square) {
      char mark = boards.markAt(LAYOUT.index(square));
      return whichever(mark == 'X', mark == 'O');
    }

    /**
     * Returns the player who has won a board, counted from 1 in reading order, if anyone has.
     *
     * @throws IllegalArgumentException if there is no such board
     */
    public Optional<Player> winner(int board) {
      checkArgument(1 <= board && board <= 9, "There is no board %s", board);
      return whichever(
          Mask3x3.has(boards.won(0), board - 1), Mask3x3.has(boards.won(1), board - 1));
    }

    private static Optional<Player> whichever(boolean first, boolean second) {
      return first || second ? Optional.of(first ? Player.FIRST : Player.SECOND) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position that && boards.equals(that.boards);
    }

    @Override
    public int hashCode() {
      return boards.hashCode();
    }

    @Override
    public String toString() {
      int target = boards.target();
      return LAYOUT.format(boards::markAt) + (target == Boards.ANY ? "" : "@" + (target + 1));
    }
  }
}
