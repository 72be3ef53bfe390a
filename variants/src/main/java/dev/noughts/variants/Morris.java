package dev.noughts.variants;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Three Men's Morris. Each side places three men on 3×3 squares, and then slides one a step along a
 * row, a column or one of the two diagonals. A line wins, a player who cannot move loses, and
 * endless play is a draw. X is {@link Player#FIRST}. Immutable.
 *
 * <p>A position is written as its rows and the side to move, {@code XO./.X./O..@X}. A move is
 * written as {@code 2,2}, or {@code 2,2-1,3} for a slide.
 */
public final class Morris implements NotatedRules<Morris.Position, Morris.Step> {
  private static final int MEN = 3;
  private static final int SQUARES = 9;
  private static final Layout LAYOUT = new Layout(Box.rectangle(3, 3, MEN), 1);
  private static final LineSet LINES = LAYOUT.box().lines();
  private static final Symmetries FLIPS = LAYOUT.box().flips();
  private static final Cell CENTRE = Cell.of(2, 2);
  private static final Pattern PART = Pattern.compile("[0-9]+|[a-zA-Z]");
  private static final Morris THREE_MENS = new Morris();

  private Morris() {}

  /** Returns the game. */
  public static Morris threeMens() {
    return THREE_MENS;
  }

  @Override
  public Position initialBoard() {
    return new Position(".".repeat(SQUARES), Player.FIRST);
  }

  @Override
  public boolean mayRepeat() {
    return true;
  }

  @Override
  public List<Step> legalMoves(Position board) {
    List<Step> moves = new ArrayList<>();
    if (board.linesOf(board.toMove.opponent()).isEmpty()) {
      List<Cell> empty = board.squaresWith(Grid.Square.EMPTY);
      if (board.isPlacing()) {
        empty.forEach(to -> moves.add(Step.place(to)));
      } else {
        for (Cell from : board.squaresWith(manOf(board.toMove))) {
          empty.stream()
              .filter(to -> areJoined(from, to))
              .forEach(to -> moves.add(Step.slide(from, to)));
        }
      }
    }
    return Collections.unmodifiableList(moves);
  }

  @Override
  public Position apply(Position board, Step move) {
    require(outcome(board).isEmpty(), "The game is over");
    require(move.from.isEmpty() || !board.isPlacing(), "Place all three men first");
    require(move.from.isPresent() || board.isPlacing(), "Slide one of your men, as in 2,2-1,3");
    char[] squares = board.squares.toCharArray();
    char man = manOf(board.toMove);
    require(squares[LAYOUT.index(move.to)] == Grid.Square.EMPTY, "That square is taken");
    if (move.from.isPresent()) {
      Cell from = move.from.get();
      require(squares[LAYOUT.index(from)] == man, "You have no man on " + from);
      require(areJoined(from, move.to), "A man slides one step along a line");
      squares[LAYOUT.index(from)] = Grid.Square.EMPTY;
    }
    squares[LAYOUT.index(move.to)] = man;
    return new Position(new String(squares), board.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Position board) {
    return legalMoves(board).isEmpty()
        ? Optional.of(Outcome.winFor(board.toMove.opponent()))
        : Optional.empty();
  }

  /** Returns one representative for all the rotations and reflections of a position. */
  @Override
  public Position canonical(Position board) {
    List<String> images = new ArrayList<>();
    for (int flip = 0; flip < FLIPS.count(); flip++) {
      char[] image = new char[SQUARES];
      for (int square = 0; square < SQUARES; square++) {
        image[FLIPS.image(flip, square)] = board.squares.charAt(square);
      }
      images.add(new String(image));
    }
    return new Position(Collections.min(images), board.toMove);
  }

  @Override
  public String formatBoard(Position board) {
    return board.toString();
  }

  /**
   * Reads a position, and refuses one that no game reaches. The side to move may be left out while
   * men are still to be placed.
   */
  @Override
  public Position parseBoard(String text) {
    return Typos.offeringSwap(text, this::parseMen);
  }

  private Position parseMen(String text) {
    Typos.requireAscii(text);
    List<String> parts = Splitter.on('@').limit(2).trimResults().splitToList(text);
    String squares = LAYOUT.parse(parts.get(0), "XO");
    int crosses = CharMatcher.is('X').countIn(squares);
    int noughts = CharMatcher.is('O').countIn(squares);
    if (crosses > MEN || (crosses != noughts && crosses != noughts + 1)) {
      throw new NotationException(
          "There are %s X and %s O, but the sides take turns to place three men each, X first"
              .formatted(crosses, noughts));
    } else if (parts.size() == 1 && noughts == MEN) {
      throw new NotationException("All men are placed, so end with the side to move: @X or @O");
    }
    Player placer = crosses == noughts ? Player.FIRST : Player.SECOND;
    Position board = new Position(squares, parts.size() == 1 ? placer : parseSide(parts.get(1)));
    if (noughts < MEN && board.toMove != placer) {
      throw new NotationException("It is " + manOf(placer) + "'s turn to place a man");
    } else if (!board.linesOf(board.toMove).isEmpty()) {
      throw new NotationException("A move was made after a line had ended the game");
    } else if (noughts == MEN && board.toMove == Player.SECOND && !hasSlid(board)) {
      throw new NotationException("It is O's turn, but X can have made no move that leads here");
    }
    return board;
  }

  private static Player parseSide(String text) {
    return Stream.of(Player.values())
        .filter(player -> text.equalsIgnoreCase(String.valueOf(manOf(player))))
        .findFirst()
        .orElseThrow(() -> new NotationException("After @ comes X or O, not '" + text + "'"));
  }

  /** Returns whether X can slide back to a position in which the game still goes on. */
  private boolean hasSlid(Position board) {
    Position back = new Position(board.squares, Player.FIRST);
    return legalMoves(back).stream()
        .anyMatch(move -> apply(back, move).linesOf(Player.FIRST).isEmpty());
  }

  /** Reads one square, or two with a dash, an arrow or spaces between them. */
  @Override
  public Step parseMove(Position board, String text) {
    Typos.requireAscii(text);
    List<String> parts = PART.matcher(text).results().map(MatchResult::group).toList();
    boolean plain =
        Layout.FILLER.or(CharMatcher.anyOf("->")).matchesAllOf(PART.matcher(text).replaceAll(""));
    if (!plain || (parts.size() != 2 && parts.size() != 4)) {
      throw new NotationException(
          board.isPlacing()
              ? "Expected a row and column, such as 2,2"
              : "Expected the squares from and to, such as 2,2-1,3");
    }
    List<Cell> cells =
        Lists.partition(parts, 2).stream()
            .map(pair -> LAYOUT.parseMove(String.join(",", pair)))
            .toList();
    return cells.size() == 1 ? Step.place(cells.get(0)) : Step.slide(cells.get(0), cells.get(1));
  }

  @Override
  public String movePrompt() {
    return "a square (2,2) or a slide (2,2-1,3)";
  }

  @Override
  public Optional<String> turnPrompt(Position board) {
    return Optional.of(board.isPlacing() ? "Place a man" : "Slide a man");
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.POINTS;
  }

  @Override
  public Optional<Grid<Step>> grid(Position board) {
    boolean placing = board.isPlacing() && outcome(board).isEmpty();
    return Optional.of(
        LAYOUT.grid(
            board.squares::charAt,
            index -> Optional.of(Step.place(LAYOUT.cell(index))).filter(unused -> placing),
            board.linesOf(board.toMove.opponent()),
            panel -> false));
  }

  @Override
  public List<Integer> gridSquares(Position board, Step move) {
    return move.from
        .map(from -> List.of(LAYOUT.index(from), LAYOUT.index(move.to)))
        .orElse(List.of());
  }

  @Override
  public String toString() {
    return "Three Men's Morris";
  }

  /** Returns whether two different squares are neighbours. All diagonal steps touch the centre. */
  private static boolean areJoined(Cell one, Cell other) {
    int steps = Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
    return steps == 1 || one.equals(CENTRE) || other.equals(CENTRE);
  }

  private static char manOf(Player player) {
    return player == Player.FIRST ? 'X' : 'O';
  }

  private static void require(boolean legal, String reason) {
    if (!legal) {
      throw new IllegalMoveException(reason);
    }
  }

  /**
   * A move. Its {@code toString} is its notation.
   *
   * @param from the square that a man leaves, or nothing if he is being placed
   * @param to the square that he goes to
   */
  public record Step(Optional<Cell> from, Cell to) implements Move {
    /** Returns the move that places a man. */
    public static Step place(Cell on) {
      return new Step(Optional.empty(), on);
    }

    /** Returns the move that slides a man. */
    public static Step slide(Cell from, Cell to) {
      return new Step(Optional.of(from), to);
    }

    @Override
    public String toString() {
      return from.map(cell -> cell + "-").orElse("") + to;
    }
  }

  /**
   * The men on the board, and the side to move. Immutable; its {@code toString} is its notation.
   */
  public static final class Position implements Board {
    /** X, O or a dot for each square, in reading order. */
    private final String squares;

    private final Player toMove;

    private Position(String squares, Player toMove) {
      this.squares = squares;
      this.toMove = toMove;
    }

    @Override
    public Player toMove() {
      return toMove;
    }

    /**
     * Returns whose man is on a square, if anyone's.
     *
     * @throws IllegalArgumentException if the square is off the board
     */
    public Optional<Player> owner(Cell square) {
      char mark = squares.charAt(LAYOUT.index(square));
      return Stream.of(Player.values()).filter(player -> manOf(player) == mark).findFirst();
    }

    private boolean isPlacing() {
      return CharMatcher.is(manOf(toMove)).countIn(squares) < MEN;
    }

    private List<Cell> squaresWith(char mark) {
      return IntStream.range(0, SQUARES)
          .filter(square -> squares.charAt(square) == mark)
          .mapToObj(LAYOUT::cell)
          .toList();
    }

    private List<int[]> linesOf(Player player) {
      return LINES.linesIn(CellSet.of(SQUARES, square -> squares.charAt(square) == manOf(player)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position that
          && squares.equals(that.squares)
          && toMove == that.toMove;
    }

    @Override
    public int hashCode() {
      return 31 * squares.hashCode() + manOf(toMove);
    }

    @Override
    public String toString() {
      return LAYOUT.format(squares::charAt) + "@" + manOf(toMove);
    }
  }
}
