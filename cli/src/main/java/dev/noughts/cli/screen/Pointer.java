package dev.noughts.cli.screen;

import dev.noughts.cli.report.Axis;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Where a player is pointing: at a square, part of the way through a move, or at a named move. */
final class Pointer<M extends Move> {
  private final Picture<M> picture;
  final Selection<M> selection;
  private final List<M> unplaced;
  MoveBar<M> bar;
  private final Map<Integer, M> forbidden;
  private Spot cursor;

  Pointer(Picture<M> picture, MoveSquares<M> squares, Spot start) {
    this.picture = picture;
    forbidden = squares.forbidden();
    selection = new Selection<>(picture.grid(), squares);
    unplaced = squares.unplaced();
    boolean onlyNamed = Spot.all(picture.grid()).noneMatch(selection::takes);
    bar = new MoveBar<>(onlyNamed ? "Pick: " : "Or: ", unplaced, onlyNamed);
    cursor = picture.chosenAt(start);
  }

  Spot cursor() {
    return cursor;
  }

  /** Moves by an arrow key. The named moves lie below the bottom row. */
  void move(int down, int right, int perRow) {
    if (bar.pointedAt().isPresent()) {
      bar.step(right);
      bar.focus(down >= 0);
      return;
    }
    Spot next = cursor.moved(down, right, picture.grid(), perRow);
    boolean wraps = down == 0 && next.panel() / perRow != cursor.panel() / perRow;
    next = picture.chosenAt(wraps && picture.isFramed() ? cursor : next);
    bar.focus(down > 0 && next.equals(cursor));
    cursor = next;
  }

  void pointAt(Spot spot) {
    bar.focus(false);
    cursor = picture.chosenAt(spot);
  }

  /** Selects all but the last step of a move, so that Enter completes it. */
  void pointAt(M move) {
    cursor = selection.prepare(move).orElse(cursor);
    offerChoices();
    bar.pointAt(move);
  }

  /**
   * Chooses what is pointed at, and returns the move if that completes one.
   *
   * @throws IllegalMoveException with the reason why it cannot be chosen
   */
  Optional<M> choose() {
    if (bar.pointedAt().isPresent()) {
      return bar.pointedAt();
    } else if (!selection.takes(cursor)) {
      // The rules refuse a forbidden move with their own reason.
      return Optional.of(
          Optional.ofNullable(forbidden.get(cursor.number(picture.grid())))
              .orElseThrow(() -> new IllegalMoveException(whyNoMove())));
    }
    Optional<M> move = selection.choose(cursor);
    offerChoices();
    return move;
  }

  /** Drops the move that is under way. */
  void cancel() {
    selection.clear();
    offerChoices();
  }

  private void offerChoices() {
    List<M> choices = selection.choices();
    bar =
        choices.isEmpty()
            ? new MoveBar<>("Or: ", unplaced, false)
            : new MoveBar<>("Which? ", choices, !selection.mayGoOn());
  }

  private String whyNoMove() {
    List<Integer> inPlay = picture.panelsInPlay();
    if (picture.isFramed() && inPlay.size() == 1 && !inPlay.contains(cursor.panel())) {
      Axis panels = picture.panels();
      return "The move must be in %s %s"
          .formatted(panels.noun().toLowerCase(Locale.ROOT), panels.shortLabel(inPlay.get(0)));
    } else if (picture.grid().panels().get(cursor.panel()).dead()) {
      return picture.isFramed() ? "That board is closed" : "That board is dead";
    } else if (Spot.all(picture.grid()).anyMatch(it -> !isEmpty(it) && selection.takes(it))) {
      return "Choose a piece that can move";
    }
    return isEmpty(cursor) ? "That square cannot be played" : "That square is taken";
  }

  private boolean isEmpty(Spot spot) {
    return spot.in(picture.grid()).mark() == Grid.Square.EMPTY;
  }
}
