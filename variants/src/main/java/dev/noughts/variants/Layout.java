package dev.noughts.variants;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotationException;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.PositionText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The coordinates, notation and display of one or more boards of one shape, or of the layers of a
 * cube. Squares are indexed from 0, and the index runs on from one board to the next.
 */
record Layout(Box box, int boards) {

  private static final Pattern LETTER = Pattern.compile("[a-zA-Z]");
  private static final Pattern MOVE = Pattern.compile("(-?[0-9]+ )+(-?[0-9]+|[a-zA-Z])");

  /** What people put between and around the parts of a move or of a list of moves. */
  static final CharMatcher FILLER = PositionText.GAP.or(CharMatcher.anyOf("()"));

  /** Returns the squares of one board. */
  int area() {
    return box.rows() * box.columns();
  }

  int squares() {
    return boards * area();
  }

  Cell cell(int index) {
    int cell = index % area();
    int board = index / area();
    return new Cell(board + 1, cell / box.columns() + 1, cell % box.columns() + 1);
  }

  List<List<Cell>> cellsOf(List<int[]> lines) {
    return lines.stream()
        .map(line -> Arrays.stream(line).sorted().mapToObj(this::cell).toList())
        .toList();
  }

  /** Returns the index of a move's square, or throws if there is none. */
  int index(Cell move) {
    rangeFault(move)
        .ifPresent(
            fault -> {
              throw new IllegalMoveException(fault);
            });
    return ((move.board() - 1) * box.rows() + move.row() - 1) * box.columns() + (move.column() - 1);
  }

  String movePrompt() {
    return boards == 1 ? "a row and column" : "a " + boardWord() + ", row and column";
  }

  String formatMove(Cell move) {
    return (boards == 1 ? "" : move.board() + ",") + move.row() + "," + move.column();
  }

  /**
   * Reads a move such as 2,3 or c2. A letter names the column, wherever it stands after the board's
   * number.
   */
  Cell parseMove(String text) {
    Typos.requireAscii(text);
    List<String> words =
        new ArrayList<>(
            Splitter.on(FILLER)
                .omitEmptyStrings()
                .splitToList(LETTER.matcher(text).replaceAll(" $0 ")));
    // "a 2 3" may name board a, or column a of board 2.
    boolean ambiguous = boards > 1 && !words.isEmpty() && LETTER.matcher(words.get(0)).matches();
    words.sort(Comparator.comparing(LETTER.asMatchPredicate()::test));
    int count = boards == 1 ? 2 : 3;
    if (ambiguous || words.size() != count || !MOVE.matcher(String.join(" ", words)).matches()) {
      throw new NotationException(
          "Expected " + movePrompt() + ", such as " + (boards == 1 ? "1 2" : "1 2 3"));
    }
    List<Integer> numbers = Lists.transform(words, Layout::number);
    return onBoard(
        new Cell(boards == 1 ? 1 : numbers.get(0), numbers.get(count - 2), numbers.get(count - 1)));
  }

  /** Reads digits, or a letter as 1 for a. A number too long for an int is out of range too. */
  static int number(String word) {
    Integer digits = Ints.tryParse(word);
    if (digits != null) {
      return digits;
    }
    return LETTER.matcher(word).matches() ? Ascii.toLowerCase(word.charAt(0)) - 'a' + 1 : 0;
  }

  /** Returns a square that has been read, or throws if there is none. */
  Cell onBoard(Cell move) {
    Optional<String> fault = rangeFault(move);
    if (fault.isPresent()) {
      throw new NotationException(fault.get());
    }
    return move;
  }

  private String boardWord() {
    return box.layers() > 1 ? "layer" : "board";
  }

  private Optional<String> rangeFault(Cell move) {
    if (move.board() < 1 || move.board() > boards) {
      return Optional.of((box.layers() > 1 ? "Layer" : "Board") + " out of range");
    } else if (move.row() < 1 || move.row() > box.rows()) {
      return Optional.of("Row out of range");
    } else if (move.column() < 1 || move.column() > box.columns()) {
      return Optional.of("Column out of range");
    }
    return Optional.empty();
  }

  String format(IntFunction<Character> markAt) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < squares(); index++) {
      if (index > 0 && index % box.columns() == 0) {
        text.append(index % area() == 0 ? '+' : '/');
      }
      text.append(markAt.apply(index));
    }
    return text.toString();
  }

  /** Returns the marks of a position by index, each '.' or one of the capitals in {@code marks}. */
  String parse(String text, String marks) {
    Typos.requireAscii(text);
    List<List<String>> written = PositionText.of(text, box.rows() > 1);
    requireCount("The position", written.size(), boards, boardWord());
    StringBuilder squares = new StringBuilder();
    for (List<String> rows : written) {
      requireCount(
          boards == 1 ? "The position" : "A " + boardWord(), rows.size(), box.rows(), "row");
      for (int i = 0; i < rows.size(); i++) {
        squares.append(parseRow(rows.get(i), marks, "Row " + (i + 1), box.columns()));
      }
    }
    return squares.toString();
  }

  /** Checks and normalises one row of {@code length} marks. Error messages call it {@code name}. */
  static String parseRow(String text, String marks, String name, int length) {
    String row = Ascii.toUpperCase(text).replace('*', '.');
    OptionalInt stray = row.codePoints().filter(c -> c != '.' && marks.indexOf(c) < 0).findFirst();
    if (stray.isPresent()) {
      throw new NotationException(
          "'%s' is no mark of this game; use %s, and . for empty"
              .formatted(
                  Character.toString(stray.getAsInt()), String.join(" or ", marks.split(""))));
    }
    requireCount(name, row.length(), length, "square");
    return row;
  }

  private static void requireCount(String whole, int found, int wanted, String part) {
    if (found != wanted) {
      throw new NotationException(
          whole + " has " + found + " " + part + (found == 1 ? "" : "s") + ", but needs " + wanted);
    }
  }

  /**
   * Builds the grid and highlights the {@code completed} lines. Squares are given by their index.
   */
  <M extends Move> Grid<M> grid(
      IntFunction<Character> markAt,
      IntFunction<Optional<M>> moveOnEmpty,
      List<int[]> completed,
      IntPredicate isDead) {
    List<Grid.Panel<M>> panels = new ArrayList<>();
    for (int board = 0; board < boards; board++) {
      List<Grid.Square<M>> squares = new ArrayList<>();
      for (int index : IntStream.range(board * area(), (board + 1) * area()).toArray()) {
        char mark = markAt.apply(index);
        boolean open = mark == Grid.Square.EMPTY && !isDead.test(board);
        squares.add(
            new Grid.Square<>(
                mark,
                open ? moveOnEmpty.apply(index) : Optional.empty(),
                completed.stream().anyMatch(line -> Ints.contains(line, index))));
      }
      panels.add(new Grid.Panel<>(squares, isDead.test(board)));
    }
    return new Grid<>(box.rows(), box.columns(), panels);
  }

  @Override
  public String toString() {
    return (boards == box.layers() ? "" : boards + " boards of ") + box;
  }
}
