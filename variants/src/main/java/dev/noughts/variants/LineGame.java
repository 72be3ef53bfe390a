package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.SymmetrySearch;
import dev.noughts.variants.positional.LineEstimate;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.positional.Theorem;
import dev.noughts.variants.teaching.LineExplainer;
import dev.noughts.variants.teaching.PlacementRule;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Any game in which two players take turns to mark a cell, and the first player to hold all the
 * cells of a line wins; a full board without a line is a draw. This is known as a strong, or
 * maker-maker, positional game. List the cells and the lines, and the solver gets the threat
 * search, pairing strategies, Erdős–Selfridge bound and symmetries that {@link TicTacToe} has.
 * Immutable.
 *
 * <p>X is {@link Player#FIRST}. A position is written as {@code X}, {@code O} or {@code .} for each
 * cell in order, and a move as its {@code toString}.
 *
 * @param <M> the cells, each of which is the move that marks it
 */
public final class LineGame<M extends Move> implements NotatedRules<LineGame.Position<M>, M> {
  private static final int MAX_CELLS = 1000;
  private static final int MAX_LINES = 10_000;

  private final List<M> cells;
  private final Map<M, Integer> numbers = new HashMap<>();
  private final Set<LineSet.Line> lineCells = new LinkedHashSet<>();
  private final LineSet lines;

  private LineGame(List<M> cells, Collection<? extends Collection<? extends M>> lines) {
    this.cells = cells;
    for (M cell : cells) {
      checkArgument(numbers.put(cell, numbers.size()) == null, "The cell %s is listed twice", cell);
    }
    lines.forEach(line -> lineCells.add(numbered(line)));
    this.lines =
        new LineSet(cells.size(), lineCells, () -> SymmetrySearch.of(cells.size(), lineCells));
  }

  /**
   * Returns the game on these cells. Lines may differ in length, and one listed twice counts once.
   *
   * @throws IllegalArgumentException unless there are 1 to 1,000 different cells and 1 to 10,000
   *     lines, each of 1 to 20 different ones of those cells
   */
  public static <M extends Move> LineGame<M> of(
      List<? extends M> cells, Collection<? extends Collection<? extends M>> lines) {
    checkCount(cells.size(), MAX_CELLS, "A game has 1 to %s cells, not %s");
    checkCount(lines.size(), MAX_LINES, "A game has 1 to %s lines, not %s");
    return new LineGame<>(List.copyOf(cells), lines);
  }

  private static void checkCount(int count, int most, String message) {
    checkArgument(1 <= count && count <= most, message, most, count);
  }

  private LineSet.Line numbered(Collection<? extends M> line) {
    checkCount(line.size(), LineSet.MAX_LENGTH, "A line has 1 to %s cells, not %s");
    Set<Integer> found = new HashSet<>();
    for (M cell : line) {
      checkArgument(numbers.containsKey(cell), "The line %s has %s, which is no cell", line, cell);
      checkArgument(found.add(numberOf(cell)), "The line %s has %s twice", line, cell);
    }
    return new LineSet.Line(found, Set.of());
  }

  /**
   * Returns the cells of each line that the last move has completed; none while the game goes on.
   */
  public List<List<M>> completedLines(Position<M> board) {
    return marksOf(board).completedLines(lines).stream()
        .map(line -> Arrays.stream(line).mapToObj(cells::get).toList())
        .toList();
  }

  @Override
  public Position<M> initialBoard() {
    return new Position<>(this, Marks.none(lines));
  }

  @Override
  public List<M> legalMoves(Position<M> board) {
    return marksOf(board).moves(lines, cells::get);
  }

  @Override
  public Position<M> apply(Position<M> board, M move) {
    return new Position<>(this, marksOf(board).with(lines, numberOf(move)));
  }

  @Override
  public Optional<Outcome> outcome(Position<M> board) {
    return marksOf(board).outcome(lines);
  }

  @Override
  public Position<M> canonical(Position<M> board) {
    return new Position<>(this, marksOf(board).leastImage(lines.symmetries()));
  }

  @Override
  public int estimate(Position<M> board) {
    return LineEstimate.of(lines, marksOf(board), board.toMove());
  }

  @Override
  public Optional<Cursor<Position<M>, M>> newCursor() {
    return Optional.of(
        new MakerMakerCursor<>(
            new LineView<>(lines, lines.symmetries(), this::marksOf, cells::get),
            Theorem.holdingFor(lines)));
  }

  @Override
  public String formatBoard(Position<M> board) {
    Marks marks = marksOf(board);
    return IntStream.range(0, cells.size())
        .mapToObj(it -> "" + marks.markAt(it))
        .collect(joining());
  }

  /**
   * Reads a position, whatever spaces or slashes divide it, and refuses one that no game reaches.
   */
  @Override
  public Position<M> parseBoard(String text) {
    return Typos.offeringSwap(text, this::parseMarks);
  }

  private Position<M> parseMarks(String text) {
    Typos.requireAscii(text);
    String marks =
        Layout.parseRow(Layout.FILLER.removeFrom(text), "XO", "The position", cells.size());
    return new Position<>(this, Marks.parse(lines, marks));
  }

  @Override
  public Optional<Explanation> explain(Position<M> board) {
    return explainer(board).position();
  }

  @Override
  public Optional<String> explainMove(Position<M> board, M move) {
    return explainer(board).move(numberOf(move));
  }

  private LineExplainer explainer(Position<M> board) {
    return new LineExplainer(
        lines, PlacementRule.ANY_CELL, marksOf(board), cell -> formatMove(cells.get(cell)));
  }

  @Override
  public String toString() {
    return "A game of " + lineCells.size() + " lines on " + cells.size() + " cells";
  }

  private int numberOf(M cell) {
    Integer number = numbers.get(cell);
    if (number == null) {
      throw new IllegalMoveException("There is no cell " + cell);
    }
    return number;
  }

  private Marks marksOf(Position<M> board) {
    checkArgument(equals(board.game), "%s is not a position of this game", board);
    return board.marks;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LineGame<?> that
        && (that == this || (cells.equals(that.cells) && lineCells.equals(that.lineCells)));
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  /**
   * The marks on the cells of a {@link LineGame}. Immutable; its {@code toString} is its notation.
   *
   * @param <M> the cells
   */
  public static final class Position<M extends Move> implements Board {
    private final LineGame<M> game;
    private final Marks marks;

    private Position(LineGame<M> game, Marks marks) {
      this.game = game;
      this.marks = marks;
    }

    @Override
    public Player toMove() {
      return marks.toMove();
    }

    /**
     * Returns the player who has marked a cell, if anyone.
     *
     * @throws IllegalArgumentException if the game has no such cell
     */
    public Optional<Player> owner(M cell) {
      return marks.owner(game.numberOf(cell));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position<?> that
          && marks.equals(that.marks)
          && game.equals(that.game);
    }

    @Override
    public int hashCode() {
      return marks.hashCode();
    }

    @Override
    public String toString() {
      return game.formatBoard(this);
    }
  }
}
