package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/**
 * A position as people see it: one or more panels of squares, all of one size.
 *
 * @param rows the height of a panel
 * @param columns the width of a panel
 * @param panels the boards that lie side by side; most games have one
 * @param <M> the game's moves
 */
public record Grid<M extends Move>(int rows, int columns, List<Panel<M>> panels) {
  /** Checks that there is a panel and that each has {@code rows * columns} squares. */
  public Grid {
    panels = List.copyOf(panels);
    checkArgument(rows > 0 && columns > 0 && !panels.isEmpty(), "A grid needs a square");
    for (Panel<M> panel : panels) {
      int size = panel.squares().size();
      checkArgument(size == rows * columns, "%s squares do not fill %sx%s", size, rows, columns);
    }
  }

  /** Returns a grid of one panel with these squares, row by row from the top. */
  public static <M extends Move> Grid<M> of(int rows, int columns, List<Square<M>> squares) {
    return new Grid<>(rows, columns, List.of(new Panel<>(squares, false)));
  }

  Grid<M> offering(Set<M> legal) {
    return new Grid<>(
        rows,
        columns,
        panels.stream()
            .map(
                panel ->
                    new Panel<>(
                        panel.squares.stream()
                            .map(it -> it.withMove(it.move.filter(legal::contains)))
                            .toList(),
                        panel.dead,
                        panel.winner,
                        panel.count))
            .toList());
  }

  /** Returns one square; all three numbers count from 0. */
  public Square<M> square(int panel, int row, int column) {
    int index = checkElementIndex(row, rows) * columns + checkElementIndex(column, columns);
    return panels.get(panel).squares().get(index);
  }

  /**
   * Returns this grid as plain values, which any JSON library can write, under the names of its
   * components. A {@code mark} is a string, and a square with no move has no {@code move}.
   *
   * @param notation writes a move, as {@code rules::formatMove} does
   */
  public Map<String, Object> toMap(Function<? super M, String> notation) {
    return ImmutableMap.of(
        "rows",
        rows,
        "columns",
        columns,
        "panels",
        panels.stream().map(panel -> panel.toMap(notation)).toList());
  }

  /**
   * What people call the rows, columns and panels of a game's grids, such as {@code h} and {@code
   * 8} for a move that is written {@code h8}.
   *
   * <p>Each method is asked only about an index within the grid, counted from 0 and from the top or
   * the left, and always gives the same answer for it. A label is one line of printable characters,
   * not empty and without spaces at its ends. People type labels in any letter case, so those of
   * one kind must differ by more than case, and none should be a word that a dialogue takes for a
   * command, such as {@code undo}. Labels never change the notation.
   */
  public interface Labels {
    /** Returns what stands beside a row; by default "1" for the top row, then "2", and so on. */
    default String row(int row) {
      return String.valueOf(row + 1);
    }

    /**
     * Returns what stands above a column; by default "1", "2", and so on. Short labels fit best.
     */
    default String column(int column) {
      return String.valueOf(column + 1);
    }

    /**
     * Returns the title of a panel, shown where there are several; by default "Board 1", "Board 2",
     * and so on. If all titles start with the same word, as in "Layer 1", a dialogue asks for a
     * panel by that word and takes the rest as an answer.
     */
    default String panel(int panel) {
      return "Board " + (panel + 1);
    }
  }

  /**
   * One board of a grid.
   *
   * @param squares row by row from the top
   * @param dead whether the board is out of play
   * @param winner who has won it, as in {@link GridStyle#NESTED_BOARDS}
   * @param count how many things it holds, as in {@link GridStyle#PITS}
   * @param <M> the game's moves
   */
  public record Panel<M extends Move>(
      List<Square<M>> squares, boolean dead, Optional<Player> winner, OptionalInt count) {
    /** Copies the squares. */
    public Panel {
      squares = List.copyOf(squares);
    }

    /** Creates a panel with no winner and no count. */
    public Panel(List<Square<M>> squares, boolean dead) {
      this(squares, dead, Optional.empty(), OptionalInt.empty());
    }

    /** Returns this panel as won by {@code player}, and so out of play. */
    public Panel<M> wonBy(Player player) {
      return new Panel<>(squares, true, Optional.of(player), count);
    }

    /** Returns this panel with a count. */
    public Panel<M> holding(int things) {
      return new Panel<>(squares, dead, winner, OptionalInt.of(things));
    }

    private Map<String, Object> toMap(Function<? super M, String> notation) {
      return ImmutableMap.of(
          "squares", squares.stream().map(it -> it.toMap(notation)).toList(), "dead", dead);
    }
  }

  /**
   * One square of a panel.
   *
   * @param mark the character on it, or {@link #EMPTY}
   * @param move the legal move that a player makes by choosing this square, if there is one
   * @param highlighted whether it is part of a completed line
   * @param piece what is shown in place of the mark, if anything
   * @param <M> the game's moves
   */
  public record Square<M extends Move>(
      char mark, Optional<M> move, boolean highlighted, Optional<Piece> piece) {
    /** The mark of a square with nothing on it. */
    public static final char EMPTY = '.';

    /** The mark of an empty square that the side to move may not take, as in Renju. */
    public static final char FORBIDDEN = '!';

    /** A piece's mark is a character for private use, by which a model tells it from the others. */
    private static final int FIRST_PIECE_MARK = 0xE000;

    private static final int PIECE_MARKS = 6397;

    /** Creates a square that shows its mark. */
    public Square(char mark, Optional<M> move, boolean highlighted) {
      this(mark, move, highlighted, Optional.empty());
    }

    /** Returns a square that shows a piece. */
    public static <M extends Move> Square<M> showing(
        Piece piece, Optional<M> move, boolean highlighted) {
      int hash = (piece.text + piece.owner.map(Player::name).orElse("")).hashCode();
      return new Square<>(
          (char) (FIRST_PIECE_MARK + Math.floorMod(hash, PIECE_MARKS)),
          move,
          highlighted,
          Optional.of(piece));
    }

    /** Returns what a terminal shows: the text of the piece, or else the mark. */
    public String text() {
      return piece.map(Piece::text).orElseGet(() -> String.valueOf(mark));
    }

    /** Returns this square with another move. */
    public <N extends Move> Square<N> withMove(Optional<N> other) {
      return new Square<>(mark, other, highlighted, piece);
    }

    private Map<String, Object> toMap(Function<? super M, String> notation) {
      ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
      map.put("mark", text());
      move.ifPresent(it -> map.put("move", notation.apply(it)));
      return map.put("highlighted", highlighted).buildOrThrow();
    }
  }

  /**
   * What a square shows that is more than a mark.
   *
   * @param text one to four printable characters, with no space. A plain terminal shows nothing
   *     else
   * @param owner the player whose colour it has, if any
   * @param size 0 to draw the text. Above that and up to 1, a disc is drawn in its place, which
   *     fills so much of the square's width
   */
  public record Piece(String text, Optional<Player> owner, double size) {
    /** Checks the text and the size. */
    public Piece {
      checkArgument(
          !text.isEmpty()
              && text.length() <= 4
              && CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).matchesNoneOf(text),
          "A piece shows one to four characters and no space, not '%s'",
          text);
      checkArgument(0 <= size && size <= 1, "A piece's size is from 0 to 1, not %s", size);
    }

    /** Returns a text that belongs to neither player. */
    public static Piece of(String text) {
      return new Piece(text, Optional.empty(), 0);
    }

    /** Returns a text in a player's colour. */
    public static Piece of(String text, Player owner) {
      return new Piece(text, Optional.of(owner), 0);
    }

    /** Returns a player's disc, which a terminal shows as the text. */
    public static Piece sized(String text, Player owner, double size) {
      return new Piece(text, Optional.of(owner), size);
    }
  }
}
