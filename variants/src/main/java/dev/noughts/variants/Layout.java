package dev.noughts.variants;

import static com.google.common.base.MoreObjects.firstNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotationException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * One or more boards of one geometry, and how their squares are named, written and shown. A
 * square's index counts on from one board to the next.
 */
record Layout(Geometry geometry, int boards) {
  private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("/|,;");

  int squares() {
    return boards * geometry.cells;
  }

  Cell cell(int index) {
    int cell = index % geometry.cells;
    int board = index / geometry.cells;
    return new Cell(board + 1, cell / geometry.columns + 1, cell % geometry.columns + 1);
  }

  /** Returns the index of a move's square, or throws if there is none. */
  int index(Cell move) {
    rangeFault(move)
        .ifPresent(
            fault -> {
              throw new IllegalMoveException(fault);
            });
    return ((move.board() - 1) * geometry.rows + move.row() - 1) * geometry.columns
        + (move.column() - 1);
  }

  String movePrompt() {
    return boards == 1 ? "a row and column" : "a board, row and column";
  }

  String formatMove(Cell move) {
    return (boards == 1 ? "" : move.board() + ",") + move.row() + "," + move.column();
  }

  Cell parseMove(String text) {
    List<String> words =
        Splitter.on(SPACE.or(SEPARATOR).or(CharMatcher.anyOf("()")))
            .omitEmptyStrings()
            .splitToList(text);
    int count = boards == 1 ? 2 : 3;
    if (words.size() != count || !words.stream().allMatch(word -> word.matches("-?[0-9]+"))) {
      throw new NotationException(
          "Expected " + movePrompt() + ", such as " + (boards == 1 ? "1 2" : "1 2 3"));
    }
    // A number too long for an int is out of range like any other.
    List<Integer> numbers = Lists.transform(words, word -> firstNonNull(Ints.tryParse(word), 0));
    Cell move =
        new Cell(boards == 1 ? 1 : numbers.get(0), numbers.get(count - 2), numbers.get(count - 1));
    Optional<String> fault = rangeFault(move);
    if (fault.isPresent()) {
      throw new NotationException(fault.get());
    }
    return move;
  }

  private Optional<String> rangeFault(Cell move) {
    if (move.board() < 1 || move.board() > boards) {
      return Optional.of("Board out of range");
    } else if (move.row() < 1 || move.row() > geometry.rows) {
      return Optional.of("Row out of range");
    } else if (move.column() < 1 || move.column() > geometry.columns) {
      return Optional.of("Column out of range");
    }
    return Optional.empty();
  }

  String format(IntFunction<Character> markAt) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < squares(); index++) {
      if (index > 0 && index % geometry.columns == 0) {
        text.append(index % geometry.cells == 0 ? '+' : '/');
      }
      text.append(markAt.apply(index));
    }
    return text.toString();
  }

  /** Returns the marks of a position by index, each '.' or one of the capitals in {@code marks}. */
  String parse(String text, String marks) {
    List<String> written = Splitter.on('+').splitToList(Ascii.toUpperCase(text).replace('*', '.'));
    requireCount("The position", written.size(), boards, "board");
    StringBuilder squares = new StringBuilder();
    for (String board : written) {
      boolean spacesSplit = geometry.rows > 1 && SEPARATOR.matchesNoneOf(board);
      List<String> rows =
          Splitter.on(spacesSplit ? SPACE : SEPARATOR)
              .splitToList(SPACE.or(SEPARATOR).trimFrom(board));
      rows = rows.stream().filter(row -> !spacesSplit || !row.isEmpty()).toList();
      requireCount(boards == 1 ? "The position" : "A board", rows.size(), geometry.rows, "row");
      for (int i = 0; i < rows.size(); i++) {
        String row = SPACE.removeFrom(rows.get(i));
        OptionalInt stray =
            row.codePoints().filter(c -> c != '.' && marks.indexOf(c) < 0).findFirst();
        if (stray.isPresent()) {
          throw new NotationException(
              "'%s' is no mark of this game; use %s, and . for empty"
                  .formatted(
                      Character.toString(stray.getAsInt()), String.join(" or ", marks.split(""))));
        }
        requireCount("Row " + (i + 1), row.length(), geometry.columns, "square");
        squares.append(row);
      }
    }
    return squares.toString();
  }

  private static void requireCount(String whole, int found, int wanted, String part) {
    if (found != wanted) {
      throw new NotationException(
          whole + " has " + found + " " + part + (found == 1 ? "" : "s") + ", but needs " + wanted);
    }
  }

  /** Shows one board, on which {@code completed} lines are marked. */
  Grid.Panel<Cell> panel(
      int board, IntFunction<Character> markAt, List<int[]> completed, boolean open, boolean dead) {
    List<Grid.Square<Cell>> squares = new ArrayList<>();
    for (int index = board * geometry.cells; index < (board + 1) * geometry.cells; index++) {
      int cell = index % geometry.cells;
      char mark = markAt.apply(index);
      squares.add(
          new Grid.Square<>(
              mark,
              open && mark == Grid.Square.EMPTY ? Optional.of(cell(index)) : Optional.empty(),
              completed.stream().anyMatch(line -> Ints.contains(line, cell))));
    }
    return new Grid.Panel<>(squares, dead);
  }

  @Override
  public String toString() {
    return (boards == 1 ? "" : boards + " boards of ") + geometry;
  }
}
