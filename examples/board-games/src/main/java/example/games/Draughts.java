package example.games;

import static java.util.stream.Collectors.joining;

import dev.noughts.core.*;
import java.util.*;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * English draughts, or checkers. Black starts on squares 1 to 12 and moves first. Captures are
 * forced, a multiple jump is one move, and a player with no move loses.
 */
public record Draughts() implements NotatedRules<Draughts.Pieces, Draughts.Path> {
  /** Sets of squares, with square 1 in the lowest bit. The kings are those of both sides. */
  public record Pieces(int black, int white, int kings, Player toMove) implements Board {
    int of(Player player) {
      return player == Player.FIRST ? black : white;
    }
  }

  /** A move as the squares that the piece visits, and the set of those whose pieces it takes. */
  public record Path(List<Integer> squares, int captured) implements Move {
    public Path {
      squares = List.copyOf(squares);
    }

    int from() {
      return squares.get(0);
    }

    int to() {
      return squares.get(squares.size() - 1);
    }

    Path jump(int over, int onto) {
      List<Integer> longer = new ArrayList<>(squares);
      longer.add(onto);
      return new Path(longer, captured | bit(over));
    }

    @Override
    public String toString() {
      return squares.stream().map(String::valueOf).collect(joining(captured == 0 ? "-" : "x"));
    }
  }

  private record Direction(int down, int right) {}

  private static final List<Direction> DIRECTIONS =
      List.of(
          new Direction(-1, -1), new Direction(-1, 1), new Direction(1, -1), new Direction(1, 1));
  private static final int NO_SQUARE = 0;
  private static final int TOP_ROW = 0xf;
  private static final int BOTTOM_ROW = 0xf << 28;
  private static final Pattern FEN =
      Pattern.compile("([BW]):([BW])([-K\\d,]*):(?!\\2)[BW]([-K\\d,]*)\\.?");
  private static final Pattern TAG = Pattern.compile("\\[\\s*FEN\\s*\"(.*)\"\\s*]");
  private static final Pattern RANGE = Pattern.compile("(K?)(\\d{1,2})-K?(\\d{1,2})(?!\\d)");

  @Override
  public Pieces initialBoard() {
    return new Pieces(0xfff, 0xfff << 20, 0, Player.FIRST);
  }

  @Override
  public List<Path> legalMoves(Pieces board) {
    List<Path> steps = new ArrayList<>();
    List<Path> jumps = new ArrayList<>();
    for (int rest = board.of(board.toMove); rest != 0; rest &= rest - 1) {
      int from = Integer.numberOfTrailingZeros(rest) + 1;
      addJumps(board, new Path(List.of(from), 0), jumps);
      for (Direction direction : directions(board, from)) {
        int to = neighbour(from, direction);
        if (to != NO_SQUARE && !has(board.black | board.white, to)) {
          steps.add(new Path(List.of(from, to), 0));
        }
      }
    }
    return jumps.isEmpty() ? steps : jumps;
  }

  @Override
  public Pieces apply(Pieces board, Path move) {
    if (!legalMoves(board).contains(move)) {
      throw new IllegalMoveException("No piece can move " + move + "; captures are forced");
    }
    int from = bit(move.from());
    int to = bit(move.to());
    int own = (board.of(board.toMove) & ~from) | to;
    int others = board.of(board.toMove.opponent()) & ~move.captured;
    boolean king = has(board.kings, move.from()) || has(TOP_ROW | BOTTOM_ROW, move.to());
    int kings = (board.kings & ~from & ~move.captured) | (king ? to : 0);
    return board.toMove == Player.FIRST
        ? new Pieces(own, others, kings, Player.SECOND)
        : new Pieces(others, own, kings, Player.FIRST);
  }

  @Override
  public Optional<Outcome> outcome(Pieces board) {
    return legalMoves(board).isEmpty()
        ? Optional.of(Outcome.winFor(board.toMove.opponent()))
        : Optional.empty();
  }

  @Override
  public boolean mayRepeat() {
    return true;
  }

  @Override
  public int estimate(Pieces board) {
    return worth(board, board.toMove) - worth(board, board.toMove.opponent());
  }

  /** Writes the FEN of Portable Draughts Notation, such as "B:W18,K24:B12,16". */
  @Override
  public String formatBoard(Pieces board) {
    return (board.toMove == Player.FIRST ? "B" : "W")
        + (":W" + formatSquares(board.white, board.kings))
        + (":B" + formatSquares(board.black, board.kings));
  }

  @Override
  public Pieces parseBoard(String text) {
    String tidy =
        TAG.matcher(text.strip().toUpperCase(Locale.ROOT))
            .replaceAll("$1")
            .replaceAll("(?<=\\d)\\s+(?=[K\\d])", ",");
    Matcher fen = FEN.matcher(tidy.replaceAll("\\s", ""));
    if (!fen.matches()) {
      throw new NotationException(
          "Expected the side to move and the pieces, as in B:W18,K24:B12,16");
    }
    boolean whiteFirst = fen.group(2).equals("W");
    Pieces board = new Pieces(0, 0, 0, fen.group(1).equals("B") ? Player.FIRST : Player.SECOND);
    board = place(board, fen.group(whiteFirst ? 4 : 3), Player.FIRST);
    return place(board, fen.group(whiteFirst ? 3 : 4), Player.SECOND);
  }

  /** Takes any separator, and a multiple jump by its two ends alone if only one fits them. */
  @Override
  public Path parseMove(Pieces board, String text) {
    String typed = text.strip().replaceAll("[-xX,\\s]+", "-");
    List<Path> fitting =
        legalMoves(board).stream()
            .filter(
                move ->
                    typed.equals(move.toString().replace('x', '-'))
                        || typed.equals(move.from() + "-" + move.to()))
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : NotatedRules.super.parseMove(board, text);
  }

  @Override
  public String movePrompt() {
    return "a move such as 11-15";
  }

  /** Draws the pieces beside a board of the squares' numbers. */
  @Override
  public String render(Pieces board) {
    StringBuilder picture = new StringBuilder();
    for (int row = 0; row < 8; row++) {
      StringBuilder numbers = new StringBuilder();
      for (int column = 0; column < 8; column++) {
        int square = squareAt(row, column);
        picture.append(mark(board, square)).append(' ');
        numbers.append(String.format("%2s", square == NO_SQUARE ? "" : String.valueOf(square)));
      }
      picture.append("   ").append(numbers.toString().stripTrailing()).append('\n');
    }
    return picture + "x is Black and o is White; capitals are kings.";
  }

  @Override
  public Optional<Grid<Path>> grid(Pieces board) {
    List<Grid.Square<Path>> squares = new ArrayList<>();
    for (int cell = 0; cell < 64; cell++) {
      char mark = mark(board, squareAt(cell / 8, cell % 8));
      squares.add(new Grid.Square<>(mark, Optional.empty(), false));
    }
    return Optional.of(Grid.of(8, 8, squares));
  }

  @Override
  public Optional<String> turnPrompt(Pieces board) {
    return Optional.of("You must capture").filter(unused -> legalMoves(board).get(0).captured != 0);
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.DRAUGHTS;
  }

  @Override
  public List<Integer> gridSquares(Pieces board, Path move) {
    return move.squares.stream().map(square -> 8 * row(square) + column(square)).toList();
  }

  /** A man keeps its own directions for the whole move, so crowning ends the move. */
  private static void addJumps(Pieces board, Path path, List<Path> jumps) {
    int occupied = (board.black | board.white) & ~bit(path.from());
    int targets = board.of(board.toMove.opponent()) & ~path.captured;
    boolean extended = false;
    for (Direction direction : directions(board, path.from())) {
      int over = neighbour(path.to(), direction);
      int onto = over != NO_SQUARE && has(targets, over) ? neighbour(over, direction) : NO_SQUARE;
      if (onto != NO_SQUARE && !has(occupied, onto)) {
        addJumps(board, path.jump(over, onto), jumps);
        extended = true;
      }
    }
    if (!extended && path.captured != 0) {
      jumps.add(path);
    }
  }

  private static List<Direction> directions(Pieces board, int square) {
    if (has(board.kings, square)) {
      return DIRECTIONS;
    }
    return board.toMove == Player.FIRST ? DIRECTIONS.subList(2, 4) : DIRECTIONS.subList(0, 2);
  }

  private static int worth(Pieces board, Player player) {
    int sum = 0;
    for (int rest = board.of(player); rest != 0; rest &= rest - 1) {
      int square = Integer.numberOfTrailingZeros(rest) + 1;
      int advance = player == Player.FIRST ? row(square) : 7 - row(square);
      sum += has(board.kings, square) ? 150 : 100 + 3 * advance;
    }
    return sum;
  }

  private static String formatSquares(int pieces, int kings) {
    return IntStream.rangeClosed(1, 32)
        .filter(square -> has(pieces, square))
        .mapToObj(square -> (has(kings, square) ? "K" : "") + square)
        .collect(joining(","));
  }

  /** Spells out a range such as 21-24. One that runs backwards stays, and is refused. */
  private static String squaresOf(MatchResult range) {
    int from = Integer.parseInt(range.group(2));
    int to = Integer.parseInt(range.group(3));
    return from > to
        ? range.group()
        : IntStream.rangeClosed(from, to).mapToObj(it -> range.group(1) + it).collect(joining(","));
  }

  /** Adds the pieces of a list such as "18,K24". */
  private static Pieces place(Pieces board, String list, Player owner) {
    String single = RANGE.matcher(list).replaceAll(Draughts::squaresOf);
    for (String piece : Arrays.stream(single.split(",")).filter(it -> !it.isEmpty()).toList()) {
      if (!piece.matches("K?([1-9]|[12]\\d|3[0-2])")) {
        throw new NotationException("'" + piece + "' is not a square from 1 to 32");
      }
      boolean black = owner == Player.FIRST;
      boolean king = piece.startsWith("K");
      int square = Integer.parseInt(piece.substring(king ? 1 : 0));
      if (has(board.black | board.white, square)) {
        throw new NotationException("Square " + square + " is listed twice");
      } else if (!king && has(black ? BOTTOM_ROW : TOP_ROW, square)) {
        throw new NotationException("The man on " + square + " would have been crowned");
      }
      board =
          new Pieces(
              board.black | (black ? bit(square) : 0),
              board.white | (black ? 0 : bit(square)),
              board.kings | (king ? bit(square) : 0),
              board.toMove);
    }
    return board;
  }

  private static char mark(Pieces board, int square) {
    if (square == NO_SQUARE) {
      return ' ';
    }
    char man = has(board.black, square) ? 'x' : has(board.white, square) ? 'o' : Grid.Square.EMPTY;
    return has(board.kings, square) ? Character.toUpperCase(man) : man;
  }

  private static int neighbour(int square, Direction direction) {
    return squareAt(row(square) + direction.down, column(square) + direction.right);
  }

  private static int squareAt(int row, int column) {
    boolean onBoard = Math.min(row, column) >= 0 && Math.max(row, column) < 8;
    return onBoard && (row + column) % 2 == 1 ? 4 * row + column / 2 + 1 : NO_SQUARE;
  }

  private static int row(int square) {
    return (square - 1) / 4;
  }

  private static int column(int square) {
    return 2 * ((square - 1) % 4) + (row(square) + 1) % 2;
  }

  private static boolean has(int set, int square) {
    return (set & bit(square)) != 0;
  }

  private static int bit(int square) {
    return 1 << (square - 1);
  }
}
