package dev.noughts.cli.screen;

import com.google.common.primitives.Ints;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.internal.PanelText;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the squares of a grid lie in a window: in boxes if there is room, with as many boards side
 * by side as fit, or as the game asks for.
 *
 * @param boxed whether lines are drawn between the squares
 * @param textWidth the room for a square's mark or value, between its two markers
 * @param perRow how many boards lie side by side
 * @param visibleRows how many rows of boards the window holds; 0 if it is too small for one
 */
record GridLayout(Picture<?> picture, boolean boxed, int textWidth, int perRow, int visibleRows) {
  private static final int GAP = 2;

  /** Returns the roomiest layout that shows every board in its place, or else the tightest. */
  static GridLayout fit(Picture<?> picture, int textWidth, int width, int height) {
    return Stream.of(
            within(picture, true, textWidth, width, height),
            within(picture, true, 1, width, height),
            within(picture, false, textWidth, width, height))
        .filter(layout -> layout.perRow * layout.visibleRows >= picture.panelCount())
        .filter(layout -> !picture.isFramed() || layout.perRow == mostPerRow(picture))
        .max(Comparator.comparingInt(GridLayout::textWidth))
        .orElseGet(() -> within(picture, false, 1, width, height));
  }

  /** Returns the lines that one board needs in the tightest layout. */
  static int leastHeight(Picture<?> picture) {
    return new GridLayout(picture, false, 1, 1, 1).panelHeight();
  }

  private static GridLayout within(
      Picture<?> picture, boolean boxed, int textWidth, int width, int height) {
    // A column's label may stand over the two markers as well.
    int inner =
        Ints.max(textWidth, PanelText.textWidth(picture.grid()), picture.columns().width() - 2);
    GridLayout one = new GridLayout(picture, boxed, inner, 1, 1);
    int perRow = Math.min((width + one.gap()) / one.panelStep(), mostPerRow(picture));
    int rows = perRow == 0 ? 0 : Math.max(0, height) / one.panelHeight();
    return new GridLayout(picture, boxed, inner, Math.max(perRow, 1), rows);
  }

  private static int mostPerRow(Picture<?> picture) {
    return Math.min(picture.panelsPerRow().orElse(Integer.MAX_VALUE), picture.panelCount());
  }

  /** Returns the width of the row labels, with the space after them. */
  int margin() {
    return picture.rows().width() + 1;
  }

  int gap() {
    return picture.isFramed() ? PanelText.GAP : GAP;
  }

  int panelWidth() {
    int squares = margin() + picture.grid().columns() * columnStep() + border();
    return Math.max(squares, Math.max(titleWidth(), picture.captionWidth()));
  }

  int panelHeight() {
    int captionLines = picture.captions().isEmpty() ? 0 : 1;
    return headLines() + picture.grid().rows() * (1 + border()) + captionLines;
  }

  /** Returns the lines that the boards in view take. */
  int height() {
    return panelHeight() * Math.min(visibleRows, (picture.panelCount() + perRow - 1) / perRow);
  }

  /** Returns the first board to show, such that the one with the cursor is in view. */
  int firstPanel(Spot cursor) {
    int page = perRow * Math.max(visibleRows, 1);
    return cursor.panel() / page * page;
  }

  /** Returns the index after the last board on the page that holds the cursor. */
  int endPanel(Spot cursor) {
    return Math.min(firstPanel(cursor) + perRow * visibleRows, picture.panelCount());
  }

  /** Returns the square at a place, counted from the top left corner of the boards. */
  Optional<Spot> spotAt(int x, int y, Spot cursor) {
    int across = x / panelStep();
    int panel = firstPanel(cursor) + y / panelHeight() * perRow + across;
    int left = x % panelStep() - margin() - border();
    int top = y % panelHeight() - headLines();
    boolean onBorder = boxed && (top % 2 == 1 || left % columnStep() == columnStep() - 1);
    if (y < 0 || left < 0 || top < 0 || onBorder || across >= perRow || panel >= endPanel(cursor)) {
      return Optional.empty();
    }
    return Optional.of(new Spot(panel, top / (1 + border()), left / columnStep()))
        .filter(
            spot -> spot.row() < picture.grid().rows() && spot.column() < picture.grid().columns());
  }

  private int titleWidth() {
    if (!picture.hasTitles()) {
      return 0;
    }
    return picture.isFramed()
        ? picture.frame().leastWidth()
        : Math.max("Board 32".length(), picture.panels().width()) + " dead".length();
  }

  private int panelStep() {
    return panelWidth() + gap();
  }

  private int border() {
    return boxed ? 1 : 0;
  }

  private int columnStep() {
    return textWidth + 2 + border();
  }

  private int headLines() {
    return (picture.hasTitles() ? 1 : 0) + 1 + border();
  }
}
