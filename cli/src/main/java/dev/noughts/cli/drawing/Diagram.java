package dev.noughts.cli.drawing;

import static dev.noughts.cli.drawing.Canvas.CELL;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.Ints;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.Line;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A position with annotations drawn over it. A move is given by its squares: one gets a ring or a
 * badge, and several get an arrow.
 */
public final class Diagram {
  private final Picture<?> picture;
  private final Surface surface;
  private final Canvas canvas = new Canvas();

  public Diagram(Picture<?> picture) {
    this.picture = picture;
    surface = Surface.of(picture);
    surface.draw(canvas);
  }

  /** Returns a piece to stand beside its player's name, if each side has pieces of its own. */
  public static <B extends Board, M extends Move> Optional<Drawing> piece(
      NotatedRules<B, M> rules, Player player) {
    return Optional.of(piece(rules.gridStyle(), player == Player.FIRST))
        .filter(unused -> showsBothSides(rules));
  }

  public static Drawing piece(GridStyle style, boolean first) {
    Canvas canvas = new Canvas();
    Pieces.drawPiece(canvas, style, first, new Point(CELL / 2, CELL / 2));
    return new Drawing(CELL, CELL, canvas.finish(List.of()).shapes(), List.of());
  }

  /**
   * Returns whether each side has pieces of its own. In Notakto both mark X, and Kalah has none.
   */
  public static <B extends Board, M extends Move> boolean showsBothSides(NotatedRules<B, M> rules) {
    B board = rules.initialBoard();
    for (int played = 0; played < 2 && rules.outcome(board).isEmpty(); played++) {
      board = rules.apply(board, rules.legalMoves(board).get(0));
    }
    return rules.gridStyle() != GridStyle.PITS
        && rules.grid(board).stream()
            .flatMap(grid -> Spot.all(grid).map(spot -> spot.in(grid)))
            .anyMatch(
                square ->
                    square
                        .piece()
                        .map(it -> it.size() > 0 && it.owner().isPresent())
                        .orElse(Character.toUpperCase(square.mark()) == 'O'));
  }

  public void markLastMove(List<Integer> move) {
    if (move.size() > 1) {
      arrow(Paint.LAST_ARROW, move);
    } else if (!move.isEmpty()) {
      // A wide board is shrunk to fit a phone, so its dot is larger.
      int radius = Ints.constrainToRange(canvas.width() / 50, 7, 13);
      boolean pieceHasSign =
          Pieces.isMarked(picture.style()) || picture.style() == GridStyle.FALLING_DISCS;
      int offset = pieceHasSign ? CELL / 2 - radius - 1 : 0;
      canvas.circle(Paint.LAST_MOVE, surface.centre(move.get(0)).plus(offset, -offset), radius);
    }
  }

  /** Marks a move that is recommended. */
  public void markBest(List<Integer> move) {
    if (move.size() > 1) {
      arrow(Paint.BEST_ARROW, move);
    } else if (!move.isEmpty()) {
      canvas.polygon(Paint.BEST_STAR, Pieces.star(surface.badge(move.get(0)), 2 * CELL / 5));
    }
  }

  /** Marks a move that was a mistake with its sign, such as {@code ??}. */
  public void markMistake(List<Integer> move, String sign) {
    if (move.size() > 1) {
      arrow(Paint.MISTAKE_ARROW, move);
    }
    if (!move.isEmpty()) {
      badge(Paint.LOSS, move.get(move.size() - 1), sign);
    }
  }

  /** Writes a move's number in a line on the square where it ends. */
  public void markNumber(List<Integer> move, int number) {
    if (!move.isEmpty()) {
      Point corner = surface.centre(move.get(move.size() - 1)).plus(-CELL / 4, CELL / 4);
      canvas.circle(Paint.DRAW, corner, 12);
      canvas.text(Paint.DARK_TEXT, corner, 16, String.valueOf(number));
    }
  }

  /**
   * Writes on each square the value of the best move that begins there, and points out the best.
   */
  public <M extends Move> void showValues(Analysis<M> analysis, MoveSquares<M> squares) {
    for (Line<M> line : Lists.reverse(analysis.lines())) {
      List<Integer> move = squares.of(line.moves().get(0));
      if (move.size() > 1 && line.value() == Value.UNKNOWN) {
        arrow(Paint.GUESS_ARROW, move);
      }
    }
    if (analysis.solution().value() != Value.UNKNOWN) {
      analysis
          .solution()
          .bestMove()
          .map(squares::of)
          .filter(it -> it.size() > 1)
          .ifPresent(this::markBest);
    }
    ListMultimap<Integer, M> byFirstSquare = ArrayListMultimap.create();
    for (M move : analysis.moves().keySet()) {
      squares.of(move).stream().limit(1).forEach(square -> byFirstSquare.put(square, move));
    }
    Multimaps.asMap(byFirstSquare)
        .forEach(
            (square, moves) ->
                Words.label(analysis, moves).ifPresent(it -> badge(paintOf(it), square, it)));
  }

  private static Paint paintOf(String label) {
    return switch (label.charAt(0)) {
      case 'W' -> Paint.WIN;
      case 'D' -> Paint.DRAW;
      case 'L' -> Paint.LOSS;
      default -> Paint.GUESS;
    };
  }

  private void badge(Paint paint, int square, String text) {
    Point place = surface.badge(square);
    boolean coversPiece =
        place.equals(surface.centre(square))
            && !Pieces.isEmpty(Spot.numbered(square, picture.grid()).in(picture.grid()).mark());
    int size = text.length() > 3 || coversPiece ? 16 : text.length() == 3 ? 19 : 21;
    place = coversPiece ? place.plus(0, CELL / 4) : place;
    int wide = Math.max(Canvas.widthOf(text + " ", size), coversPiece ? 0 : CELL * 2 / 3);
    canvas.boxAround(paint, place, wide, coversPiece ? 22 : 34, 9);
    canvas.text(Paint.DARK_TEXT, place, size, text);
  }

  private void arrow(Paint paint, List<Integer> move) {
    List<Point> shaft = new ArrayList<>(Lists.transform(move, surface::centre));
    Point end = shaft.remove(shaft.size() - 1);
    double back = end.angleTo(shaft.get(shaft.size() - 1));
    Point tip = end.toward(back, CELL / 6.0);
    shaft.add(tip);
    List<Point> head =
        List.of(tip.toward(back - 0.6, CELL / 3.5), tip, tip.toward(back + 0.6, CELL / 3.5));
    canvas.lines(paint, List.of(shaft, head));
  }

  Canvas canvas() {
    return canvas;
  }

  public Drawing finish() {
    Grid<?> grid = picture.grid();
    Point extent = surface.extent();
    return canvas.finish(
        Spot.all(grid)
            .map(
                spot ->
                    new Drawing.Square(
                        surface.centre(spot.number(grid)),
                        extent.x(),
                        extent.y(),
                        surface.describe(spot.number(grid)),
                        picture.chosenAt(spot).number(grid),
                        Pieces.isEmpty(spot.in(grid).mark())))
            .toList());
  }
}
