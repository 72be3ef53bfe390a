package dev.noughts.variants;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.variants.gomoku.PatternCursor;
import dev.noughts.variants.gomoku.PatternFeatures;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.LineEstimate;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.positional.MisereCursor;
import dev.noughts.variants.positional.Theorem;
import dev.noughts.variants.teaching.LineExplainer;
import dev.noughts.variants.teaching.PlacementRule;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The common supertype of {@link TicTacToe}, {@link Gomoku}, {@link Renju} and {@link Qubic}, in
 * which X and O take turns to mark an empty square. Immutable.
 *
 * <p>It cannot be extended outside this library. To define a game by its own cells and lines, use
 * {@link LineGame}.
 */
public abstract class MarkGame implements NotatedRules<TicTacToe.Position, Cell> {
  final Layout layout;
  final LineSet lines;

  /** Whether a line loses. */
  final boolean misere;

  private final Cell[] cells;

  MarkGame(Box box, boolean misere) {
    this.misere = misere;
    this.layout = new Layout(box, box.layers());
    this.lines = box.lines();
    this.cells = IntStream.range(0, box.cells()).mapToObj(layout::cell).toArray(Cell[]::new);
  }

  /** Returns the height of a board. */
  public int rows() {
    return layout.box().rows();
  }

  /** Returns the width of a board. */
  public int columns() {
    return layout.box().columns();
  }

  /** Returns how many marks make a line. */
  public int lineLength() {
    return layout.box().lineLength();
  }

  /**
   * Returns the squares of each line that the last move has completed; none while the game goes on.
   */
  public List<List<Cell>> completedLines(TicTacToe.Position board) {
    return layout.cellsOf(marksOf(board).completedLines(lines));
  }

  @Override
  public TicTacToe.Position initialBoard() {
    return position(Marks.none(lines));
  }

  @Override
  public List<Cell> legalMoves(TicTacToe.Position board) {
    return marksOf(board).moves(lines, index -> cells[index]);
  }

  @Override
  public TicTacToe.Position apply(TicTacToe.Position board, Cell move) {
    return position(marksOf(board).with(lines, layout.index(move)));
  }

  @Override
  public Optional<Outcome> outcome(TicTacToe.Position board) {
    return misere && marksOf(board).hasLine()
        ? Optional.of(Outcome.winFor(board.toMove()))
        : marksOf(board).outcome(lines);
  }

  @Override
  public TicTacToe.Position canonical(TicTacToe.Position board) {
    return position(marksOf(board).leastImage(lines.symmetries()));
  }

  @Override
  public int estimate(TicTacToe.Position board) {
    return (misere ? -1 : 1) * LineEstimate.of(lines, marksOf(board), board.toMove());
  }

  @Override
  public Optional<Cursor<TicTacToe.Position, Cell>> newCursor() {
    if (misere) {
      return Optional.of(new MisereCursor<>(view()));
    }
    return Optional.of(
        hasPatterns()
            ? PatternCursor.of(layout.box(), view())
            : new MakerMakerCursor<>(view(), Theorem.holdingFor(lines)));
  }

  @Override
  public Optional<Features<TicTacToe.Position>> learningFeatures() {
    return hasPatterns()
        ? Optional.of(new PatternFeatures<>(layout.box(), this::marksOf))
        : Optional.empty();
  }

  @Override
  public Optional<URL> trainedModelResource() {
    return hasPatterns()
        ? Optional.ofNullable(MarkGame.class.getResource("models/gomoku.model"))
        : Optional.empty();
  }

  @Override
  public String formatBoard(TicTacToe.Position board) {
    return layout.format(marksOf(board)::markAt) + marksOf(board).turnSuffix();
  }

  /** Reads a position, and refuses one that no game reaches. */
  @Override
  public TicTacToe.Position parseBoard(String text) {
    return Typos.offeringSwap(text, it -> position(Marks.parse(lines, layout.parse(it, "XO"))));
  }

  @Override
  public String formatMove(Cell move) {
    return layout.formatMove(move);
  }

  @Override
  public Cell parseMove(TicTacToe.Position board, String text) {
    return layout.parseMove(text);
  }

  @Override
  public String movePrompt() {
    return layout.movePrompt();
  }

  @Override
  public Optional<Grid<Cell>> grid(TicTacToe.Position board) {
    return Optional.of(grid(board, marksOf(board)::markAt));
  }

  final Grid<Cell> grid(TicTacToe.Position board, IntFunction<Character> markAt) {
    boolean open = outcome(board).isEmpty();
    return layout.grid(
        markAt,
        index -> Optional.of(layout.cell(index)).filter(unused -> open),
        marksOf(board).completedLines(lines),
        panel -> false);
  }

  @Override
  public Optional<Explanation> explain(TicTacToe.Position board) {
    return misere ? explainer(board).miserePosition() : explainer(board).position();
  }

  @Override
  public Optional<String> explainMove(TicTacToe.Position board, Cell move) {
    int cell = layout.index(move);
    return misere ? explainer(board).misereMove(cell) : explainer(board).move(cell);
  }

  LineExplainer explainer(TicTacToe.Position board) {
    return new LineExplainer(
        lines, PlacementRule.ANY_CELL, marksOf(board), cell -> formatMove(layout.cell(cell)));
  }

  /** Returns whether to use Gomoku's pattern evaluation. Small boards are solved faster without. */
  boolean hasPatterns() {
    Box box = layout.box();
    return !misere
        && box.lineLength() == 5
        && box.kind() != Box.Kind.TORUS
        && Math.min(box.rows(), box.columns()) >= 9;
  }

  final LineView<TicTacToe.Position, Cell> view() {
    return new LineView<>(lines, lines.symmetries(), this::marksOf, layout::cell);
  }

  /** Returns a position's marks, having checked that it belongs on such a board. */
  final Marks marksOf(TicTacToe.Position board) {
    checkArgument(board.layout.equals(layout), "%s is not a position of %s", board, layout);
    return board.marks;
  }

  final TicTacToe.Position position(Marks marks) {
    return new TicTacToe.Position(layout, marks);
  }
}
