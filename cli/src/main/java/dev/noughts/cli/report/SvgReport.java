package dev.noughts.cli.report;

import dev.noughts.ai.Analysis;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws a position with each move's value. Colour only repeats what the letters say. */
public final class SvgReport<B extends Board, M extends Move> {
  private static final int SQUARE = 56;
  private static final int LABEL = 22;
  private static final int GAP = 14;
  private static final int FONT = 14;
  private static final int MOST_PANELS_IN_A_ROW = 4;
  private static final int LEAST_NOTE_WIDTH = 44;
  private static final String INK = "#1c1e21";
  private static final String FAINT = "#5c6370";
  private static final Map<Character, String> FILLS =
      Map.of('W', "#bfe5c4", 'D', "#e3e6ea", 'L', "#f6c9c4", '?', "#fdf0c2");

  private final NotatedRules<B, M> rules;
  private final B board;
  private final Analysis<M> analysis;
  private final Report.Extras extras;
  private final Picture<M> picture;
  private final MoveSquares<M> moves;
  private final Svg svg = new Svg();

  private SvgReport(NotatedRules<B, M> rules, B board, Analysis<M> analysis, Report.Extras extras) {
    this.rules = rules;
    this.board = board;
    this.analysis = analysis;
    this.extras = extras;
    picture = Picture.of(rules, board).orElseThrow().with(Advice.on(rules, board));
    moves = new MoveSquares<>(rules, board, picture.grid());
  }

  /** Returns the picture of a position that has a grid. */
  public static <B extends Board, M extends Move> String draw(
      NotatedRules<B, M> rules, B board, Analysis<M> analysis, Report.Extras extras) {
    return new SvgReport<>(rules, board, analysis, extras).draw();
  }

  private String draw() {
    int left = Svg.widthOf("0".repeat(picture.rows().width()), FONT) + GAP;
    int top = picture.hasTitles() ? 2 * LABEL : LABEL;
    int across = left + picture.grid().columns() * SQUARE + GAP;
    int down =
        top + picture.grid().rows() * SQUARE + (picture.captionWidth() > 0 ? LABEL : 0) + GAP;
    int perRow = picture.panelsPerRow().orElse(MOST_PANELS_IN_A_ROW);
    for (int panel = 0; panel < picture.panelCount(); panel++) {
      drawPanel(panel, left + panel % perRow * across, top + panel / perRow * down);
    }
    svg.gap(GAP / 2);
    int width = Math.max(LEAST_NOTE_WIDTH, svg.width() / Svg.widthOf("0", FONT));
    svg.line(FONT + 3, INK, Words.verdict(rules, board, analysis.solution()));
    if (extras.margin()) {
      svg.line(FONT + 3, INK, Words.margin(board, analysis.solution()));
    }
    notes().forEach(note -> Words.wrap(note, width).forEach(line -> svg.line(FONT, FAINT, line)));
    return svg.finish(rules.formatBoard(board));
  }

  /** Returns the legend, and the moves that one square cannot show. */
  private List<String> notes() {
    List<String> notes = new ArrayList<>();
    analysis
        .moves()
        .forEach(
            (move, solution) -> {
              if (moves.of(move).size() != 1) {
                notes.add(rules.formatMove(move) + ": " + Words.ofMove(solution));
              }
            });
    if (notes.size() < analysis.moves().size()) {
      notes.add(Words.legend(analysis));
    }
    if (analysis.solution().value() == Value.UNKNOWN) {
      notes.add("? marks a guess, the best with 1.");
    }
    return notes;
  }

  private void drawPanel(int panel, int x, int y) {
    Grid<M> grid = picture.grid();
    int wide = grid.columns() * SQUARE;
    int high = grid.rows() * SQUARE;
    if (picture.hasTitles()) {
      svg.centred(x + wide / 2, y - 3 * LABEL / 2, FONT, INK, picture.title(panel));
    }
    for (int column = 0; column < grid.columns(); column++) {
      int middle = x + column * SQUARE + SQUARE / 2;
      svg.centred(middle, y - LABEL / 2, FONT, FAINT, picture.labels().column(column));
    }
    for (int row = 0; row < grid.rows(); row++) {
      String label = picture.labels().row(row);
      int middle = y + row * SQUARE + SQUARE / 2;
      svg.centred(x - (Svg.widthOf(label, FONT) + GAP) / 2, middle, FONT, FAINT, label);
      for (int column = 0; column < grid.columns(); column++) {
        drawSquare(panel, row, column, x + column * SQUARE, y + row * SQUARE);
      }
    }
    svg.frame(x, y, wide, high, picture.isFramed() && picture.hasMoveIn(panel) ? 4 : 1);
    if (!picture.caption(panel).isEmpty()) {
      svg.centred(x + wide / 2, y + high + 2 * LABEL / 3, FONT, INK, picture.caption(panel));
    }
  }

  private void drawSquare(int panel, int row, int column, int x, int y) {
    Grid.Square<M> square = picture.grid().square(panel, row, column);
    Optional<String> label =
        moves
            .madeBy(List.of(MoveSquares.number(picture.grid(), panel, row, column)))
            .flatMap(move -> Words.label(analysis, move));
    boolean dead = picture.grid().panels().get(panel).dead();
    String plain = square.highlighted() ? "#bcd7f5" : dead ? "#f1f2f4" : "#fff";
    svg.box(x, y, SQUARE, label.map(it -> FILLS.get(it.charAt(0))).orElse(plain));
    int middleX = x + SQUARE / 2;
    int middleY = y + SQUARE / 2;
    if (label.isPresent()) {
      // A move may be made on a square that holds something, and then both are shown.
      String text = (square.mark() == Grid.Square.EMPTY ? "" : square.mark() + " ") + label.get();
      svg.centred(middleX, middleY, text.length() > 3 ? FONT : FONT + 5, INK, text);
    } else if (square.mark() == 'X') {
      svg.cross(middleX, middleY, SQUARE / 4);
    } else if (square.mark() == 'O') {
      svg.ring(middleX, middleY, SQUARE / 4 + 2);
    } else if (square.mark() != Grid.Square.EMPTY) {
      svg.centred(middleX, middleY, 2 * SQUARE / 3, INK, String.valueOf(square.mark()));
    }
  }
}
