package dev.noughts.cli.report;

import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.internal.PanelText;
import dev.noughts.variants.opening.Swap2;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * All that a game says about how a position looks.
 *
 * @param panelsPerRow present if the panels make one large board
 * @param captions none, or one for each panel
 * @param lineLoses whether the game is over because the last mover has completed a line
 */
public record Picture<M extends Move>(
    Grid<M> grid,
    GridStyle style,
    Grid.Labels labels,
    OptionalInt panelsPerRow,
    List<String> captions,
    boolean lineLoses) {
  /** Returns the picture of a position, if the game has a grid. */
  public static <B extends Board, M extends Move> Optional<Picture<M>> of(
      NotatedRules<B, M> rules, B board) {
    return rules
        .grid(board)
        .map(
            grid ->
                new Picture<>(
                    grid,
                    rules.gridStyle(),
                    rules.gridLabels(),
                    rules.gridPanelsPerRow(),
                    rules.gridCaptions(board),
                    lineLoses(rules, board, grid)));
  }

  private static <B extends Board> boolean lineLoses(
      NotatedRules<B, ?> rules, B board, Grid<?> grid) {
    boolean moverLost = rules.outcome(board).equals(Optional.of(Outcome.winFor(board.toMove())));
    // A move may also lose by uncovering the winner's line.
    Optional<Player> winner = Optional.of(Swap2.sideOf(board.toMove(), board));
    return moverLost
        && !(rules instanceof ScoredRules)
        && Spot.all(grid)
            .map(spot -> spot.in(grid))
            .anyMatch(
                it -> it.highlighted() && !it.piece().flatMap(Grid.Piece::owner).equals(winner));
  }

  /** Returns this picture with the captions of some advice, if that has any. */
  public Picture<M> with(Advice advice) {
    return advice.captions().isEmpty() ? this : withCaptions(advice.captions());
  }

  public Picture<M> withCaptions(List<String> others) {
    return new Picture<>(grid, style, labels, panelsPerRow, others, lineLoses);
  }

  public Picture<M> withoutCaptions() {
    return withCaptions(List.of());
  }

  /**
   * Returns whether a completed line on this panel is bad for its maker, as on a dead board of
   * Notakto.
   */
  public boolean lineLosesOn(int panel) {
    return lineLoses || (grid.panels().get(panel).dead() && !isFramed() && panelCount() > 1);
  }

  public Axis panels() {
    return Axis.panels(grid, labels);
  }

  public Axis rows() {
    return Axis.rows(grid, labels);
  }

  public Axis columns() {
    return Axis.columns(grid, labels);
  }

  public int panelCount() {
    return grid.panels().size();
  }

  /** Returns whether the panels make one large board, which is drawn in a frame. */
  public boolean isFramed() {
    return panelsPerRow.isPresent();
  }

  /** Returns whether something on the board could be taken for the W, D or L of a value. */
  public boolean hasLetters() {
    return Spot.all(grid)
        .map(spot -> spot.in(grid))
        .anyMatch(it -> it.piece().isPresent() || "WDL?".indexOf(it.mark()) >= 0);
  }

  public boolean hasTitles() {
    return panelCount() > 1 || isFramed();
  }

  public String title(int panel) {
    boolean saysDead = grid.panels().get(panel).dead() && caption(panel).isEmpty();
    return labels.panel(panel) + (saysDead ? " dead" : "");
  }

  public PanelText frame() {
    return new PanelText(IntStream.range(0, panelCount()).mapToObj(this::title).toList(), captions);
  }

  public String caption(int panel) {
    return captions.isEmpty() ? "" : captions.get(panel);
  }

  /** Returns the length of the longest caption. */
  public int captionWidth() {
    return captions.stream().mapToInt(String::length).reduce(0, Math::max);
  }

  /** Returns the mark of the player who has won a board within a larger one. */
  public Optional<Character> winnerOf(int panel) {
    return grid.panels().get(panel).winner().map(it -> it == Player.FIRST ? 'X' : 'O');
  }

  /** Returns a square's place in words, such as "Board 2, row 1, column 3". */
  public String nameOf(Spot spot) {
    return "%s %s, column %s"
        .formatted(
            panelCount() > 1 ? title(spot.panel()) + ", row" : "Row",
            labels.row(spot.row()),
            labels.column(spot.column()));
  }

  /**
   * Returns the square that pointing at one chooses: where discs fall, the one move of its column.
   */
  public Spot chosenAt(Spot spot) {
    if (style != GridStyle.FALLING_DISCS) {
      return spot;
    }
    List<Spot> offered =
        IntStream.range(0, grid.rows())
            .mapToObj(row -> new Spot(spot.panel(), row, spot.column()))
            .filter(it -> it.in(grid).move().isPresent())
            .toList();
    return offered.size() == 1 ? offered.get(0) : spot;
  }

  public List<Integer> panelsInPlay() {
    return IntStream.range(0, panelCount()).filter(this::hasMoveIn).boxed().toList();
  }

  public boolean hasMoveIn(int panel) {
    return grid.panels().get(panel).squares().stream().anyMatch(it -> it.move().isPresent());
  }
}
