package dev.noughts.cli.web;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where each square stands in a game's notation, if that lists the squares' marks in reading order.
 * A click can then edit the text, with no help from the game's author.
 *
 * @param start the picture of the initial position
 * @param places the index in the text of each square's mark
 * @param empty the character for an empty square
 */
record SquareMap<M extends Move>(
    Picture<M> start, String startText, List<Integer> places, char empty) {
  /** Returns the map, if some random positions of the game bear it out. */
  static <B extends Board, M extends Move> Optional<SquareMap<M>> of(
      NotatedRules<B, M> rules, List<B> samples) {
    String text = rules.formatBoard(rules.initialBoard());
    char empty = text.contains(".") ? '.' : '-';
    return Picture.of(rules, rules.initialBoard())
        .filter(picture -> picture.style() != GridStyle.PITS)
        .map(
            picture ->
                new SquareMap<>(picture, text, find(marksOf(picture.grid(), empty), text), empty))
        .filter(
            map ->
                !map.places.contains(-1)
                    && samples.stream().allMatch(it -> map.holdsFor(rules, it)));
  }

  private static List<Integer> find(String marks, String text) {
    List<Integer> places = new ArrayList<>();
    int place = -1;
    for (char mark : Lists.charactersOf(marks)) {
      place = text.indexOf(mark, place + 1);
      places.add(place);
    }
    return places;
  }

  private <B extends Board> boolean holdsFor(NotatedRules<B, M> rules, B board) {
    String text = rules.formatBoard(board);
    return fits(text) && marksOf(rules.grid(board).orElseThrow(), empty).equals(marksIn(text));
  }

  private static String marksOf(Grid<?> grid, char empty) {
    return Spot.all(grid)
        .map(spot -> spot.in(grid).text())
        .collect(joining())
        .replace(Grid.Square.FORBIDDEN, empty)
        .replace(Grid.Square.EMPTY, empty);
  }

  String marksIn(String text) {
    return places.stream().map(place -> String.valueOf(text.charAt(place))).collect(joining());
  }

  /** Returns whether the text has the same separators between its squares as the game's own. */
  boolean fits(String text) {
    return text.length() >= end()
        && withMarks(text, marksIn(startText)).regionMatches(0, startText, 0, end());
  }

  /** Returns where the squares end, and the side to move may follow. */
  int end() {
    return places.get(places.size() - 1) + 1;
  }

  private String withMarks(String text, CharSequence marks) {
    StringBuilder edited = new StringBuilder(text);
    for (int square = 0; square < places.size(); square++) {
      edited.setCharAt(places.get(square), marks.charAt(square));
    }
    return edited.toString();
  }

  String cleared() {
    return withMarks(startText, String.valueOf(empty).repeat(places.size()));
  }

  /** Puts a mark on a square, or empties a square that has this mark. */
  String toggle(String text, int square, char mark) {
    StringBuilder marks = new StringBuilder(marksIn(text));
    marks.setCharAt(square, marks.charAt(square) == mark ? empty : mark);
    if (start.style() == GridStyle.FALLING_DISCS) {
      letFall(marks, square % start.grid().columns());
    }
    return withMarks(text, marks);
  }

  private void letFall(StringBuilder marks, int column) {
    int columns = start.grid().columns();
    int floor = marks.length() - columns + column;
    for (int square = floor; square >= 0; square -= columns) {
      char mark = marks.charAt(square);
      if (mark != empty) {
        marks.setCharAt(square, empty);
        marks.setCharAt(floor, mark);
        floor -= columns;
      }
    }
  }

  /** Returns the picture of a text that fits the board, even if the game refuses it. */
  Picture<M> sketch(String text, Map<Character, Grid.Square<M>> looks) {
    Grid<M> grid = start.grid();
    List<Grid.Square<M>> squares =
        Lists.transform(
            Lists.charactersOf(marksIn(text).replace(empty, Grid.Square.EMPTY)),
            mark -> looks.getOrDefault(mark, new Grid.Square<>(mark, Optional.empty(), false)));
    List<Grid.Panel<M>> panels =
        Lists.transform(
            Lists.partition(squares, grid.rows() * grid.columns()),
            it -> new Grid.Panel<>(it, false));
    return new Picture<>(
        new Grid<>(grid.rows(), grid.columns(), panels),
        start.style(),
        start.labels(),
        start.panelsPerRow(),
        List.of(),
        false);
  }
}
