package dev.noughts.cli.text;

import com.google.common.collect.Lists;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Axis;
import dev.noughts.cli.report.GridText;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Session;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The dialogue that asks for one label at a time, for games with a grid. */
public final class StepsDialogue<B extends Board, M extends Move> extends PlainDialogue<B, M> {
  public StepsDialogue(Session<B, M> session, Io io) {
    super(session, io);
  }

  @Override
  void showBoard() {
    GridText.draw(picture(), square -> square.mark() == Grid.Square.EMPTY ? "*" : square.text())
        .forEach(io.out()::println);
  }

  @Override
  void announceTurn() {
    // Each question names the player.
  }

  @Override
  void takeHumansTurn() {
    Picture<M> picture = picture();
    MoveSquares<M> squares = new MoveSquares<>(session.rules(), session.board(), picture.grid());
    if (!squares.unplaced().isEmpty()) {
      List<String> names = Lists.transform(squares.unplaced(), session.rules()::formatMove);
      io.out().println(Io.abridge("Or type: " + String.join("; ", names)));
    }
    List<Integer> chosen = new ArrayList<>();
    while (squares.settledBy(chosen).isEmpty()) {
      if (!squares.madeBy(chosen).isEmpty() && endsTurnByPicking(squares, chosen)) {
        return;
      }
      Optional<Integer> square =
          new Steps(squares, chosen.isEmpty() ? "" : "to ").askSquare(picture);
      if (square.isEmpty()) {
        return;
      }
      chosen.add(square.get());
      if (squares.begunBy(chosen).isEmpty()) {
        chosen.clear();
        Optional.ofNullable(squares.forbidden().get(square.get()))
            .ifPresent(this::tellWhyForbidden);
      }
    }
    squares.settledBy(chosen).ifPresent(session::play);
  }

  /** Asks which of the moves on these squares is meant, and returns false if it is a longer one. */
  private boolean endsTurnByPicking(MoveSquares<M> squares, List<Integer> chosen) {
    List<M> choices = squares.madeBy(chosen);
    boolean mayGoOn = squares.begunBy(chosen).size() > choices.size();
    String names = String.join("; ", Lists.transform(choices, session.rules()::formatMove));
    while (true) {
      Optional<String> answer =
          ask(mover() + ", which of " + names + (mayGoOn ? "; or 'move'" : "") + ": ");
      Optional<M> picked =
          answer.flatMap(text -> MoveSquares.pick(choices, session.rules()::formatMove, text));
      picked.ifPresent(session::play);
      if (answer.isEmpty() || picked.isPresent()) {
        return true;
      }
      if (mayGoOn && answer.get().equalsIgnoreCase("move")) {
        return false;
      }
    }
  }

  private Optional<M> parsed(String answer) {
    try {
      return Optional.of(session.rules().parseMove(session.board(), answer));
    } catch (NotationException e) {
      return Optional.empty();
    }
  }

  private void tellWhyForbidden(M move) {
    try {
      var unused = session.game().play(move);
    } catch (IllegalMoveException e) {
      io.out().println("Error: " + e.getMessage());
    }
  }

  /**
   * The questions for one square. They give no answer if a command or a named move ends the turn.
   */
  private final class Steps {
    private final MoveSquares<M> squares;
    private final String preposition;

    Steps(MoveSquares<M> squares, String preposition) {
      this.squares = squares;
      this.preposition = preposition;
    }

    Optional<Integer> askSquare(Picture<M> picture) {
      Grid<M> grid = picture.grid();
      IntPredicate open =
          picture.isFramed() && !picture.panelsInPlay().isEmpty()
              ? picture::hasMoveIn
              : i -> !grid.panels().get(i).dead();
      Optional<Integer> panel =
          picture.panelCount() == 1 ? Optional.of(0) : askIndex(picture.panels(), open);
      Optional<Integer> row = panel.flatMap(unused -> askIndex(picture.rows(), i -> true));
      Optional<Integer> column = row.flatMap(unused -> askIndex(picture.columns(), i -> true));
      return column.map(
          last -> new Spot(panel.orElseThrow(), row.orElseThrow(), last).number(grid));
    }

    private Optional<Integer> askIndex(Axis axis, IntPredicate open) {
      while (true) {
        Optional<String> answer = ask(mover() + ", " + preposition + axis.noun() + ": ");
        Optional<Integer> index = answer.flatMap(axis::find).filter(open::test);
        if (answer.isEmpty() || index.isPresent() || playsByName(answer.get())) {
          return index;
        }
      }
    }

    private boolean playsByName(String answer) {
      Optional<M> named =
          squares.unplaced().stream()
              .filter(move -> session.rules().formatMove(move).equalsIgnoreCase(answer))
              .findFirst()
              .or(() -> parsed(answer).filter(squares.unplaced()::contains));
      named.ifPresent(session::play);
      return named.isPresent();
    }
  }

  @Override
  String ending(Outcome outcome) {
    return Words.of(outcome);
  }

  private Picture<M> picture() {
    return Picture.of(session.rules(), session.board()).orElseThrow();
  }
}
