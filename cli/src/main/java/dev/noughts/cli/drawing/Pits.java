package dev.noughts.cli.drawing;

import static dev.noughts.cli.drawing.Canvas.CELL;
import static dev.noughts.cli.drawing.Canvas.FONT;
import static dev.noughts.cli.drawing.Canvas.MARGIN;

import dev.noughts.cli.report.Picture;

/** Two rows of pits between two stores, each with its seeds and their count. */
record Pits(Picture<?> picture) implements Surface {
  private static final int STEP = 3 * CELL / 2;
  private static final int DIAMETER = STEP - 12;
  private static final int TOP = 2 * MARGIN + 14;

  /** The band between the rows, where the counts stand. */
  private static final int BAND = 2 * MARGIN;

  private static final int MOST_SEEDS_DRAWN = 24;

  /** Seeds a golden angle apart spread evenly, as in a sunflower. */
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  static boolean suit(Picture<?> picture) {
    return picture.grid().rows() * picture.grid().columns() == 1
        && picture.panelCount() == 2 * picture.panelsPerRow().orElse(0);
  }

  private int perRow() {
    return picture.panelCount() / 2;
  }

  private boolean isStore(int pit) {
    return pit % perRow() == perRow() - 1;
  }

  /** Returns -1 for the upper row and 1 for the lower. */
  private int outward(int pit) {
    return pit < perRow() ? -1 : 1;
  }

  @Override
  public Point centre(int pit) {
    int column = pit == perRow() - 1 ? 0 : 1 + pit % perRow();
    int down = isStore(pit) ? 0 : outward(pit) * (STEP + BAND) / 2;
    return new Point(14 + column * STEP + STEP / 2, TOP + STEP + BAND / 2 + down);
  }

  @Override
  public Point badge(int pit) {
    return centre(pit).plus(0, outward(pit) * (STEP / 2 + MARGIN + 18));
  }

  @Override
  public Point extent() {
    return new Point(STEP, STEP);
  }

  @Override
  public String describe(int pit) {
    return (isStore(pit) ? "Store " : "Pit ")
        + picture.labels().panel(pit)
        + ": "
        + picture.caption(pit);
  }

  @Override
  public void draw(Canvas canvas) {
    canvas.box(
        Paint.WOOD, new Point(8, TOP - 4), (perRow() + 1) * STEP + 12, 2 * STEP + BAND + 8, 36);
    // The room for values is kept even when there are none, so that the board does not jump.
    canvas.text(Paint.FAINT_TEXT, badge(perRow()).plus(0, 12), FONT, "");
    for (int pit = 0; pit < picture.panelCount(); pit++) {
      Point centre = centre(pit);
      int high = isStore(pit) ? 2 * DIAMETER : DIAMETER;
      canvas.boxAround(Paint.PIT, centre, DIAMETER, high, DIAMETER / 2);
      int seeds = picture.grid().panels().get(pit).count().orElse(0);
      for (int seed = 0; seed < Math.min(seeds, MOST_SEEDS_DRAWN); seed++) {
        double spread = seeds > 12 ? 6 : 8.5;
        canvas.circle(
            Paint.SEED, centre.toward(seed * GOLDEN_ANGLE, spread * Math.sqrt(seed + 0.4)), 6);
      }
      int outward = outward(pit);
      canvas.text(
          Paint.DARK_TEXT, centre.plus(0, -outward * (high / 2 + 18)), 26, picture.caption(pit));
      int toLabel = (isStore(pit) ? STEP + BAND / 2 : STEP / 2) + 18;
      canvas.text(
          Paint.FAINT_TEXT, centre.plus(0, outward * toLabel), FONT, picture.labels().panel(pit));
    }
  }
}
