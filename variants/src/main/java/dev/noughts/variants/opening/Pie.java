package dev.noughts.variants.opening;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.core.search.Budget;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.Sum;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Any game with the pie rule: after the first turn, the second player may answer {@link #SWAP} and
 * take over the first player's side. The players keep their numbers. Immutable.
 *
 * <p>A position is written as in the game. Where that does not tell the {@link PieStage}, its name
 * follows, as in {@code X../.../...@swapped}.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public class Pie<B extends Board, M extends Move> implements NotatedRules<Pie.Position<B>, Move> {
  /** The move that takes over the other side. It is written {@code swap}. */
  public static final Move SWAP = Swap.SWAP;

  private static final Pattern STAGE =
      Pattern.compile("(?is)(.*)@\\s*(opening|offered|kept|swapped)\\s*");

  private enum Swap implements Move {
    SWAP;

    @Override
    public String toString() {
      return "swap";
    }
  }

  /** The game's own position, and the stage of the opening. */
  public record Position<B extends Board>(B inner, PieStage stage) implements Board {
    @Override
    public Player toMove() {
      return stage.toMove(inner.toMove());
    }
  }

  private final NotatedRules<B, M> game;
  private final Supplier<Set<B>> afterOneMove;

  private Pie(NotatedRules<B, M> game) {
    this.game = game;
    afterOneMove =
        Suppliers.memoize(
            () ->
                game.legalMoves(game.initialBoard()).stream()
                    .map(it -> game.apply(game.initialBoard(), it))
                    .collect(toSet()));
  }

  /** Returns a game with the pie rule. It is {@link ScoredRules} if the game is. */
  public static <B extends Board, M extends Move> Pie<B, M> of(NotatedRules<B, M> game) {
    return game instanceof ScoredRules ? new Scored<>(game) : new Pie<>(game);
  }

  /**
   * Returns a variant that also has the option {@code --opening pie}, as every game has on the
   * command line. One that has an option of that name already is returned as it is.
   */
  public static Variant offeredBy(Variant variant) {
    return variant.options().stream().anyMatch(it -> it.name().equals(PieVariant.OPTION.name()))
        ? variant
        : new PieVariant(variant);
  }

  /** Returns the game without the pie rule. */
  public final NotatedRules<B, M> game() {
    return game;
  }

  @SuppressWarnings("unchecked") // Every move but the swap is one of the game's.
  private M own(Move move) {
    return (M) move;
  }

  @Override
  public final Position<B> initialBoard() {
    return new Position<>(game.initialBoard(), PieStage.OPENING);
  }

  @Override
  public final List<Move> legalMoves(Position<B> board) {
    List<Move> moves = new ArrayList<>(game.legalMoves(board.inner));
    if (!moves.isEmpty()) {
      moves.addAll(board.stage.choices());
    }
    return moves;
  }

  @Override
  public final Position<B> apply(Position<B> board, Move move) {
    if (!move.equals(SWAP)) {
      B next = game.apply(board.inner, own(move));
      return new Position<>(next, board.stage.afterGameMove(next.toMove() != board.inner.toMove()));
    } else if (board.stage != PieStage.OFFERED || outcome(board).isPresent()) {
      throw new IllegalMoveException("Only the answer to the first turn may be a swap");
    }
    return new Position<>(board.inner, PieStage.SWAPPED);
  }

  @Override
  public final Optional<Outcome> outcome(Position<B> board) {
    return game.outcome(board.inner).map(it -> board.stage.isSwapped() ? Swap2.flipped(it) : it);
  }

  @Override
  public final boolean mayRepeat() {
    return game.mayRepeat();
  }

  /** For the side to move, a game is the same whichever player has that side. */
  @Override
  public final Position<B> canonical(Position<B> board) {
    return new Position<>(
        game.canonical(board.inner), board.stage.isSettled() ? PieStage.KEPT : board.stage);
  }

  @Override
  public final int estimate(Position<B> board) {
    return game.estimate(board.inner);
  }

  @Override
  public final List<Move> randomOpeningMoves(Position<B> board) {
    return board.stage.isSettled() ? List.copyOf(game.randomOpeningMoves(board.inner)) : List.of();
  }

  @Override
  public final Optional<Features<Position<B>>> learningFeatures() {
    return game.learningFeatures().map(it -> new OpeningFeatures<>(it, Position::inner));
  }

  @Override
  public final Optional<Cursor<Position<B>, Move>> newCursor() {
    return game.newCursor().map(it -> OpeningCursor.around(it, Position::inner, Position::stage));
  }

  @Override
  public final Optional<Sum> asSum(Position<B> board) {
    return board.stage.isSettled() ? game.asSum(board.inner) : Optional.empty();
  }

  @Override
  public final Optional<Oracle<Position<B>>> newOracle() {
    return game.newOracle()
        .map(
            oracle ->
                new Oracle<Position<B>>() {
                  @Override
                  public Value value(Position<B> board) {
                    return board.stage.isSettled() ? oracle.value(board.inner) : Value.UNKNOWN;
                  }

                  @Override
                  public void prepare(Position<B> board, Budget budget) {
                    oracle.prepare(board.inner, budget);
                  }
                });
  }

  @Override
  public final Optional<URL> trainedModelResource() {
    return game.learningFeatures().flatMap(unused -> game.trainedModelResource());
  }

  @Override
  public final String formatBoard(Position<B> board) {
    return game.formatBoard(board.inner)
        + (board.stage == usualStage(board.inner)
            ? ""
            : "@" + Ascii.toLowerCase(board.stage.name()));
  }

  @Override
  public final Position<B> parseBoard(String text) {
    Matcher named = STAGE.matcher(text);
    B inner = game.parseBoard(named.matches() ? named.group(1).strip() : text);
    return new Position<>(
        inner,
        named.matches() ? PieStage.valueOf(Ascii.toUpperCase(named.group(2))) : usualStage(inner));
  }

  private PieStage usualStage(B inner) {
    B start = game.initialBoard();
    return inner.equals(start)
        ? PieStage.OPENING
        : afterOneMove.get().contains(inner)
            ? PieStage.OPENING.afterGameMove(inner.toMove() != start.toMove())
            : PieStage.KEPT;
  }

  @Override
  public final String formatMove(Move move) {
    return move.equals(SWAP) ? SWAP.toString() : game.formatMove(own(move));
  }

  @Override
  public final Move parseMove(Position<B> board, String text) {
    return board.stage == PieStage.OFFERED && text.strip().equalsIgnoreCase(SWAP.toString())
        ? SWAP
        : game.parseMove(board.inner, text);
  }

  @Override
  public final String movePrompt() {
    return game.movePrompt();
  }

  @Override
  public final Optional<String> turnPrompt(Position<B> board) {
    return board.stage == PieStage.OFFERED
        ? Optional.of("Move, or swap sides")
        : game.turnPrompt(board.inner);
  }

  @Override
  public final String render(Position<B> board) {
    return (game.render(board.inner) + "\n" + caption(board)).stripTrailing();
  }

  private static String caption(Position<?> board) {
    return board.stage == PieStage.OFFERED
        ? "Player 2 may swap"
        : board.stage.isSwapped() ? "Sides swapped" : "";
  }

  @SuppressWarnings("unchecked") // A grid is immutable, and only gives moves out.
  @Override
  public final Optional<Grid<Move>> grid(Position<B> board) {
    return game.grid(board.inner).map(grid -> (Grid<Move>) grid);
  }

  @Override
  public final GridStyle gridStyle() {
    return game.gridStyle();
  }

  @Override
  public final Grid.Labels gridLabels() {
    return game.gridLabels();
  }

  @Override
  public final OptionalInt gridPanelsPerRow() {
    return game.gridPanelsPerRow();
  }

  @Override
  public final List<String> gridCaptions(Position<B> board) {
    List<String> own = game.gridCaptions(board.inner);
    boolean hasRoom =
        own.isEmpty() && game.grid(board.inner).filter(it -> it.panels().size() == 1).isPresent();
    return hasRoom ? List.of(caption(board)) : own;
  }

  @Override
  public final List<Integer> gridSquares(Position<B> board, Move move) {
    return move.equals(SWAP) ? List.of() : game.gridSquares(board.inner, own(move));
  }

  @Override
  public final Optional<Explanation> explain(Position<B> board) {
    return board.stage.isSettled() ? game.explain(board.inner) : Optional.empty();
  }

  @Override
  public final Optional<String> explainMove(Position<B> board, Move move) {
    return board.stage.isSettled() ? game.explainMove(board.inner, own(move)) : Optional.empty();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Pie<?, ?> that && game.equals(that.game);
  }

  @Override
  public final int hashCode() {
    return ~game.hashCode();
  }

  @Override
  public final String toString() {
    return game + ", with the pie rule";
  }

  private static final class Scored<B extends Board, M extends Move> extends Pie<B, M>
      implements ScoredRules<Position<B>, Move> {
    Scored(NotatedRules<B, M> game) {
      super(game);
    }

    @Override
    public int margin(Position<B> finished) {
      int margin = ((ScoredRules<B, M>) game()).margin(finished.inner());
      return finished.stage().isSwapped() ? -margin : margin;
    }
  }
}
