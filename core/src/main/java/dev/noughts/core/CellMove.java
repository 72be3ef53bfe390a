package dev.noughts.core;

import java.util.List;

/**
 * A move on {@link Cells}.
 *
 * @param from the cell that a piece leaves, or {@link #NOWHERE}
 * @param to the cell that a piece goes to, or {@link #NOWHERE}
 * @param piece the piece that is placed, or the name of a move that has no cell; otherwise empty
 */
public record CellMove(int from, int to, String piece) implements Move {
  /** Stands for no cell. */
  public static final int NOWHERE = -1;

  /** Returns the move that puts a new piece on a cell. */
  public static CellMove place(int cell, String piece) {
    return new CellMove(NOWHERE, cell, piece);
  }

  /** Returns the move that takes a piece from one cell to another. */
  public static CellMove slide(int from, int to) {
    return new CellMove(from, to, "");
  }

  /** Returns a move that has no cell, such as {@code pass}. It is offered beside the board. */
  public static CellMove named(String name) {
    return new CellMove(NOWHERE, NOWHERE, name);
  }

  /** Returns the cells that a player chooses, in turn, to make this move. */
  public List<Integer> cells() {
    return from != NOWHERE ? List.of(from, to) : to != NOWHERE ? List.of(to) : List.of();
  }
}
