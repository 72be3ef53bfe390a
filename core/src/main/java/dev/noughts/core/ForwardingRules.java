package dev.noughts.core;

import static com.google.common.base.Preconditions.checkNotNull;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Rules that pass every call on to others, so that a house rule overrides only what it changes.
 * Extend {@link Notated} to keep the notation too, and implement {@link ScoredRules} to keep a
 * margin.
 *
 * <p>A cursor, an oracle or a symmetry of the original game would prove false values in another. So
 * a subclass that overrides {@link #legalMoves}, {@link #apply}, {@link #outcome} or {@link
 * #mayRepeat} gets none of them, nor the game's sums, book, model or explanations. One that
 * overrides {@link #estimate} gets no cursor and no model, which would hide its estimate.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public abstract class ForwardingRules<B extends Board, M extends Move> implements Rules<B, M> {
  private final Rules<B, M> original;
  private final boolean playsAlike =
      !overrides("legalMoves", Board.class)
          && !overrides("apply", Board.class, Move.class)
          && !overrides("outcome", Board.class)
          && !overrides("mayRepeat");
  private final boolean judgesAlike = playsAlike && !overrides("estimate", Board.class);

  /** Creates rules that behave as {@code original} does. */
  protected ForwardingRules(Rules<B, M> original) {
    this.original = checkNotNull(original);
  }

  private boolean overrides(String method, Class<?>... parameters) {
    try {
      return getClass().getMethod(method, parameters).getDeclaringClass() != ForwardingRules.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError(method, e);
    }
  }

  @Override
  public B initialBoard() {
    return original.initialBoard();
  }

  @Override
  public List<M> legalMoves(B board) {
    return original.legalMoves(board);
  }

  @Override
  public B apply(B board, M move) {
    return original.apply(board, move);
  }

  @Override
  public Optional<Outcome> outcome(B board) {
    return original.outcome(board);
  }

  @Override
  public boolean mayRepeat() {
    return original.mayRepeat();
  }

  @Override
  public B canonical(B board) {
    return playsAlike ? original.canonical(board) : board;
  }

  @Override
  public int estimate(B board) {
    return original.estimate(board);
  }

  @Override
  public List<M> randomOpeningMoves(B board) {
    return playsAlike ? original.randomOpeningMoves(board) : List.of();
  }

  @Override
  public Optional<Features<B>> learningFeatures() {
    return original.learningFeatures();
  }

  @Override
  public Optional<Cursor<B, M>> newCursor() {
    return judgesAlike ? original.newCursor() : Optional.empty();
  }

  @Override
  public Optional<Oracle<B>> newOracle() {
    return playsAlike ? original.newOracle() : Optional.empty();
  }

  @Override
  public Optional<Sum> asSum(B board) {
    return playsAlike ? original.asSum(board) : Optional.empty();
  }

  /**
   * Forwarding rules that also have the original's notation and look.
   *
   * @param <B> the game's positions
   * @param <M> the game's moves
   */
  public abstract static class Notated<B extends Board, M extends Move>
      extends ForwardingRules<B, M> implements NotatedRules<B, M> {
    private final NotatedRules<B, M> notated;

    /** Creates rules that behave as {@code original} does. */
    protected Notated(NotatedRules<B, M> original) {
      super(original);
      notated = original;
    }

    /** Returns the original's grid, on which only the moves that are still legal are offered. */
    @Override
    public Optional<Grid<M>> grid(B board) {
      return notated
          .grid(board)
          .map(grid -> super.playsAlike ? grid : grid.offering(Set.copyOf(legalMoves(board))));
    }

    @Override
    public String formatBoard(B board) {
      return notated.formatBoard(board);
    }

    @Override
    public B parseBoard(String text) {
      return notated.parseBoard(text);
    }

    @Override
    public String formatMove(M move) {
      return notated.formatMove(move);
    }

    @Override
    public M parseMove(B board, String text) {
      return notated.parseMove(board, text);
    }

    @Override
    public String movePrompt() {
      return notated.movePrompt();
    }

    @Override
    public Optional<String> turnPrompt(B board) {
      return super.playsAlike ? notated.turnPrompt(board) : Optional.empty();
    }

    @Override
    public String render(B board) {
      return notated.render(board);
    }

    @Override
    public GridStyle gridStyle() {
      return notated.gridStyle();
    }

    @Override
    public Grid.Labels gridLabels() {
      return notated.gridLabels();
    }

    @Override
    public OptionalInt gridPanelsPerRow() {
      return notated.gridPanelsPerRow();
    }

    @Override
    public List<String> gridCaptions(B board) {
      return notated.gridCaptions(board);
    }

    @Override
    public List<Integer> gridSquares(B board, M move) {
      return notated.gridSquares(board, move);
    }

    @Override
    public Optional<Explanation> explain(B board) {
      return super.playsAlike ? notated.explain(board) : Optional.empty();
    }

    @Override
    public Optional<String> explainMove(B board, M move) {
      return super.playsAlike ? notated.explainMove(board, move) : Optional.empty();
    }

    @Override
    public Optional<URL> openingBookResource() {
      return super.playsAlike ? notated.openingBookResource() : Optional.empty();
    }

    @Override
    public Optional<URL> trainedModelResource() {
      return super.judgesAlike ? notated.trainedModelResource() : Optional.empty();
    }
  }
}
