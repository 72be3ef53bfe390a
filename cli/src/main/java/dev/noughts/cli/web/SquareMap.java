package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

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
import java.util.Optional;

/**
 * Where each square stands in a game's notation, if that lists the squares' marks in reading order.
 * A click can then edit the text, with no help from the game's author.
 *
 * @param start the picture of the initial position
 * @param places the index in the text of each square's mark
 */
record SquareMap<B extends Board, M extends Move>(
    Picture<M> start, String startText, List<Integer> places) {
  /** An empty board reads the same in any order, so some moves must bear the order out. */
  private static final int MOVES_CHECKED = 6;

  private static final String[] MARKS = {"X", "O"};

  static <B extends Board, M extends Move> Optional<SquareMap<B, M>> of(NotatedRules<B, M> rules) {
    B initial = rules.initialBoard();
    String text = rules.formatBoard(initial);
    return Picture.of(rules, initial)
        .filter(picture -> picture.style() != GridStyle.PITS)
        .map(picture -> new SquareMap<B, M>(picture, text, find(marksOf(picture.grid()), text)))
        .filter(map -> !map.places.contains(-1) && map.holdsInPlay(rules));
  }

  private static List<Integer> find(List<Character> marks, String text) {
    List<Integer> places = new ArrayList<>();
    int place = -1;
    for (char mark : marks) {
      place = text.indexOf(mark, place + 1);
      places.add(place);
    }
    return places;
  }

  private boolean holdsInPlay(NotatedRules<B, M> rules) {
    B board = rules.initialBoard();
    for (int played = 0; played < MOVES_CHECKED && rules.outcome(board).isEmpty(); played++) {
      board = rules.apply(board, rules.legalMoves(board).get(0));
      String text = rules.formatBoard(board);
      if (!reaches(text)
          || !rules.grid(board).map(SquareMap::marksOf).equals(Optional.of(marksIn(text)))) {
        return false;
      }
    }
    return true;
  }

  private static List<Character> marksOf(Grid<?> grid) {
    return Spot.all(grid).map(spot -> spot.in(grid).mark()).toList();
  }

  private List<Character> marksIn(String text) {
    return places.stream().map(text::charAt).toList();
  }

  private boolean reaches(String text) {
    return text.length() > places.get(places.size() - 1);
  }

  /** Returns whether the text has the same separators between its squares as the game's own. */
  private boolean fits(String text) {
    return reaches(text) && separators(text).equals(separators(startText));
  }

  private String separators(String text) {
    StringBuilder rest = new StringBuilder(text.substring(0, places.get(places.size() - 1) + 1));
    Lists.reverse(places).forEach(rest::deleteCharAt);
    return rest.toString();
  }

  /** Puts a request's mark on its square, or empties a square that has this mark. */
  String toggle(String text, Request request) {
    checkArgument(fits(text), "The position does not fit the board");
    int place = request.item("square", places);
    char mark = request.choice("mark", MARKS).charAt(0);
    StringBuilder edited = new StringBuilder(text);
    edited.setCharAt(place, text.charAt(place) == mark ? Grid.Square.EMPTY : mark);
    return edited.toString();
  }

  /** Returns the picture of a text that fits the board, even if the game refuses it. */
  Optional<Picture<M>> picture(String text) {
    if (!fits(text)) {
      return Optional.empty();
    }
    Grid<M> grid = start.grid();
    List<Grid.Square<M>> squares =
        Lists.transform(marksIn(text), mark -> new Grid.Square<>(mark, Optional.empty(), false));
    List<Grid.Panel<M>> panels =
        Lists.transform(
            Lists.partition(squares, grid.rows() * grid.columns()),
            it -> new Grid.Panel<>(it, false));
    return Optional.of(
        new Picture<>(
            new Grid<>(grid.rows(), grid.columns(), panels),
            start.style(),
            start.labels(),
            start.panelsPerRow(),
            List.of()));
  }
}
