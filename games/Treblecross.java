package dev.noughts.games;

import dev.noughts.core.*;
import dev.noughts.core.search.*;
import java.util.*;
import java.util.stream.*;

/** Treblecross, which the solver takes as a sum of strips. */
@About("Both players place X on a strip; whoever makes three in a row wins.")
public record Treblecross(@About("Length of the strip, 3 to 1,000.") int cells)
    implements CellRules {
  /** Creates the usual game. */
  public Treblecross() {
    this(15);
  }

  /** Checks the length. */
  public Treblecross {
    if (cells < 3 || cells > 1000) {
      throw new IllegalArgumentException("cells must be from 3 to 1,000, not " + cells);
    }
  }

  @Override
  public Cells initialBoard() {
    return Cells.empty(1, cells);
  }

  @Override
  public List<String> pieces() {
    return List.of("X");
  }

  @Override
  public Optional<Outcome> outcome(Cells board) {
    return completedLines(board).isEmpty()
        ? Optional.empty()
        : Optional.of(Outcome.winFor(board.toMove().opponent()));
  }

  @Override
  public List<List<Integer>> completedLines(Cells board) {
    return board.fullLines(3, Cells::alike);
  }

  @Override
  public Cells canonical(Cells board) {
    return board.canonical();
  }

  /** An X within two cells of another loses at once, so whoever takes the last safe cell wins. */
  @Override
  public Optional<Sum> asSum(Cells board) {
    List<Strip> strips = new ArrayList<>();
    int firstSafe = 0;
    for (int cell = 0; cell < cells; cell++) {
      if (!board.get(cell).isEmpty()) {
        if (cell < firstSafe) {
          return Optional.empty(); // The side to move can make three.
        }
        strips.add(new Strip(cell - 2 - firstSafe));
        firstSafe = cell + 3;
      }
    }
    strips.add(new Strip(cells - firstSafe));
    return Optional.of(new Sum(strips, /* misere= */ false));
  }

  /** A run of safe cells. An X cuts it in two, and spoils two cells on either side. */
  private record Strip(int length) implements Part {
    @Override
    public List<Part> options() {
      return IntStream.range(0, (length + 1) / 2)
          .mapToObj(x -> Part.split(new Strip(x - 2), new Strip(length - x - 3)))
          .toList();
    }
  }
}
