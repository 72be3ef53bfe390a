package dev.noughts.core;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.noughts.core.internal.PanelText;
import dev.noughts.core.internal.PathNotation;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Rules with a way to write positions and moves, as the command line and saved games need.
 *
 * <p>What is written is one line without {@code #} or spaces at its ends, and reads back as an
 * equal value. Reading should forgive what people do to text, such as changing its letter case.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public interface NotatedRules<B extends Board, M extends Move> extends Rules<B, M> {
  /**
   * Returns these rules with a notation: their own, or else one in which a position is the moves
   * that led to it. That shows a position by its {@code toString}, and takes a move by its {@code
   * toString} or by its number in the list of legal moves.
   */
  static <M extends Move> NotatedRules<?, M> of(Rules<?, M> rules) {
    return rules instanceof NotatedRules<?, M> notated ? notated : PathNotation.of(rules);
  }

  /** Writes a position. */
  String formatBoard(B board);

  /**
   * Reads a position.
   *
   * @throws NotationException if the text is not a position of this game, saying why
   */
  B parseBoard(String text);

  /** Writes a move; by default as its {@code toString}. */
  default String formatMove(M move) {
    return move.toString();
  }

  /**
   * Reads a move, which {@link #apply} may still refuse. By default it finds the legal move whose
   * notation matches, ignoring letter case and treating spaces and commas alike.
   *
   * @throws NotationException if the text is not a move, saying why
   */
  default M parseMove(B board, String text) {
    List<M> moves = legalMoves(board);
    return moves.stream()
        .filter(move -> formatMove(move).equals(text))
        .findFirst()
        .or(() -> moves.stream().filter(move -> alike(formatMove(move), text)).findFirst())
        .orElseThrow(() -> noSuchMove(text, moves));
  }

  /** Returns what to ask a person for, such as "a row and column"; by default "a move". */
  default String movePrompt() {
    return "a move";
  }

  /**
   * Returns what the side to move must do in an unfinished position, where that changes in the
   * course of a game: a few words with no full stop, such as "Slide a man". By default there is
   * nothing to say.
   */
  default Optional<String> turnPrompt(B board) {
    return Optional.empty();
  }

  /**
   * Draws a position as lines of text, with no line break after the last. By default that is its
   * {@link #grid}, or without one its notation. The grid is its bare marks, unless it has {@link
   * #gridPanelsPerRow} or {@link #gridCaptions}: then each panel has a frame and its title.
   */
  default String render(B board) {
    return grid(board)
        .map(grid -> String.join("\n", linesOf(grid, gridCaptions(board))))
        .orElseGet(() -> formatBoard(board));
  }

  private List<String> linesOf(Grid<M> grid, List<String> captions) {
    List<Integer> panels = IntStream.range(0, grid.panels().size()).boxed().toList();

    if (gridPanelsPerRow().isEmpty() && captions.isEmpty()) {
      return PanelText.sideBySide(
          panels.stream().map(it -> PanelText.rows(grid, it, "")).toList(), line -> "  ");
    }
    return new PanelText(panels.stream().map(gridLabels()::panel).toList(), captions)
        .framed(gridPanelsPerRow().orElse(panels.size()), it -> PanelText.rows(grid, it, " "));
  }

  /** Returns the position as squares, for a game played on them; the full-screen game needs it. */
  default Optional<Grid<M>> grid(B board) {
    return Optional.empty();
  }

  /**
   * Returns how {@link #grid} looks, the same in every position; by default as X and O in squares.
   */
  default GridStyle gridStyle() {
    return GridStyle.MARKS;
  }

  /**
   * Returns what to call the rows, columns and panels of {@link #grid}, the same in every position;
   * by default their numbers from 1. Override it where moves are written otherwise, so that a
   * player can read a move off the picture.
   */
  default Grid.Labels gridLabels() {
    return new Grid.Labels() {};
  }

  /**
   * Returns how many panels of {@link #grid} lie in a row, at least 1, if together they make one
   * large board. They are then drawn in that layout, in reading order, wherever there is room, and
   * the cursor goes to the panels that have a move. By default the layout has no meaning, and each
   * picture lays them out as it likes.
   */
  default OptionalInt gridPanelsPerRow() {
    return OptionalInt.empty();
  }

  /**
   * Returns what to write under the panels of {@link #grid}, such as the winner of each: either
   * nothing, as by default, or one caption for each panel, in their order. A caption is one line of
   * printable characters, and may be empty; up to 13 fit best. One that is not empty takes the
   * place of the word that marks a dead panel.
   */
  default List<String> gridCaptions(B board) {
    return List.of();
  }

  /**
   * Returns the squares of {@link #grid} that a player chooses, one after the other, to make a
   * legal move: for a piece that slides, where it stands and where it goes. Squares are numbered
   * from 0, row by row and then panel by panel. Several moves may have the same squares, or one
   * those that begin another; the player is then asked which.
   *
   * <p>By default there are none. The move is then made on the {@linkplain Grid.Square#move square
   * that offers it}, and if none does, as for a pass, it is offered by name beside the grid.
   */
  default List<Integer> gridSquares(B board, M move) {
    return List.of();
  }

  /**
   * Returns what a learner should see in an unfinished position, such as a threat; by default
   * nothing. It is shown on request, with a hint or an analysis, and must be true and quick.
   */
  default Optional<Explanation> explain(B board) {
    return Optional.empty();
  }

  /**
   * Returns what a legal move does, good or bad, in words that can follow its name on one line,
   * such as "blocks O's threat"; by default nothing. Like {@link #explain}, it must be true and
   * quick.
   */
  default Optional<String> explainMove(B board, M move) {
    return Optional.empty();
  }

  /**
   * Returns where the opening book of these very rules lies, such as a resource that {@code noughts
   * book} has written; by default there is none. Every solver uses it, unless it is built without
   * stored answers or the book was made for rules that behave differently.
   */
  default Optional<URL> openingBookResource() {
    return Optional.empty();
  }

  /**
   * Returns where a model for these rules lies, such as a resource that {@code noughts train} has
   * written; by default there is none. Every solver uses it in place of {@link #estimate}, unless
   * it is given another, or the model was trained under other options or on other features.
   */
  default Optional<URL> trainedModelResource() {
    return Optional.empty();
  }

  private static boolean alike(String one, String other) {
    CharMatcher gap = CharMatcher.whitespace().or(CharMatcher.is(','));
    return gap.trimAndCollapseFrom(one, ' ').equalsIgnoreCase(gap.trimAndCollapseFrom(other, ' '));
  }

  private NotationException noSuchMove(String text, List<M> moves) {
    if (moves.isEmpty()) {
      return new NotationException("The game is over");
    }
    String examples = moves.stream().limit(10).map(this::formatMove).collect(joining("; "));
    return new NotationException(
        "'" + text.strip() + "' is not a legal move; try one of: " + examples);
  }
}
