package dev.noughts.core;

/**
 * How a game's {@linkplain NotatedRules#grid grid} is drawn in the browser and in SVG. In every
 * style, {@code X} marks the first player's piece and {@code O} the second's, and any other mark is
 * shown as the character that it is. Later releases may add styles.
 */
public final class GridStyle {
  /** X and O in squares, as in Tic-Tac-Toe. */
  public static final GridStyle MARKS = new GridStyle("MARKS");

  /** Black and white stones on the crossings of lines, as in Gomoku. */
  public static final GridStyle STONES = new GridStyle("STONES");

  /**
   * Like {@link #STONES}, with diagonal lines too through every second crossing from the top left,
   * as in Three Men's Morris and Alquerque.
   */
  public static final GridStyle POINTS = new GridStyle("POINTS");

  /** Black and white discs in squares, as in Othello. */
  public static final GridStyle DISCS = new GridStyle("DISCS");

  /**
   * Discs in an upright frame, as in Connect Four. Pointing anywhere in a column that offers one
   * move chooses that move, in the terminal too.
   */
  public static final GridStyle FALLING_DISCS = new GridStyle("FALLING_DISCS");

  /** Black and white pieces on light and dark squares, as in Breakthrough. */
  public static final GridStyle CHEQUERED = new GridStyle("CHEQUERED");

  /**
   * Like {@link #CHEQUERED}, with {@code x} and {@code o} for men and capitals for kings. The
   * squares whose mark is not a space are numbered from 1, row by row.
   */
  public static final GridStyle DRAUGHTS = new GridStyle("DRAUGHTS");

  /**
   * Stones in hexagons, as in Hex. Each row lies half a cell to the right of the row above. The top
   * and bottom edges have the first player's colour.
   */
  public static final GridStyle HEXAGONS = new GridStyle("HEXAGONS");

  /**
   * Boards within a larger board, as in Ultimate Tic-Tac-Toe. It needs {@link
   * NotatedRules#gridPanelsPerRow}. A panel that has a {@linkplain Grid.Panel#wonBy winner} is
   * covered by that player's mark, and any other dead panel by its caption. Panels that have a move
   * are outlined, and the captions of live panels are left to the terminal.
   */
  public static final GridStyle NESTED_BOARDS = new GridStyle("NESTED_BOARDS");

  /**
   * Pits that hold counts, as in Kalah. It needs two {@linkplain NotatedRules#gridPanelsPerRow
   * rows} of panels, each of one square and {@linkplain Grid.Panel#holding holding} its count. Give
   * the terminal the counts as {@linkplain NotatedRules#gridCaptions captions}. The last panel of a
   * row is its store, and the upper row's store is drawn on the left.
   */
  public static final GridStyle PITS = new GridStyle("PITS");

  private final String name;

  private GridStyle(String name) {
    this.name = name;
  }

  @Override
  public String toString() {
    return name;
  }
}
