package dev.noughts.variants.opening;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The game's own cursor, behind the opening. Its theorems and threats count only once the sides are
 * settled. A search then finds even openings by itself, since the chooser takes the better side.
 */
class OpeningCursor<P extends Board, B extends Board, M extends Move> implements Cursor<P, Move> {
  /**
   * An opening has at most three choices, whose codes lie where no game is likely to have its own.
   */
  private static final int FIRST_CHOICE_CODE = Integer.MAX_VALUE - 3;

  /** Spreads a stage's name over a word of the key, so that it moves no key onto another. */
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  /** A sample of the ranked moves takes each of the first few, and then ever fewer. */
  private static final int THINNING = 12;

  private final Cursor<B, M> game;
  private final Function<P, B> innerOf;
  private final Function<P, Stage> stageOf;
  private final MoveList all = new MoveList();

  /** The stage before each move of the opening that has been played. */
  private final Deque<Stage> earlier = new ArrayDeque<>();

  private Stage stage = Swap2Stage.KEPT;
  private int movesSinceOpening;

  private OpeningCursor(Cursor<B, M> game, Function<P, B> innerOf, Function<P, Stage> stageOf) {
    this.game = game;
    this.innerOf = innerOf;
    this.stageOf = stageOf;
  }

  static <P extends Board, B extends Board, M extends Move> Cursor<P, Move> around(
      Cursor<B, M> game, Function<P, B> innerOf, Function<P, Stage> stageOf) {
    return game instanceof FeatureCursor<B, M> listing
        ? new Listing<>(listing, innerOf, stageOf)
        : new OpeningCursor<>(game, innerOf, stageOf);
  }

  @Override
  public void moveTo(P board) {
    game.moveTo(innerOf.apply(board));
    stage = stageOf.apply(board);
    earlier.clear();
    movesSinceOpening = 0;
  }

  @Override
  public Player toMove() {
    return stage.toMove(game.toMove());
  }

  @Override
  public @Nullable Outcome outcome() {
    Outcome outcome = game.outcome();
    return outcome != null && stage.isSwapped() ? Swap2.flipped(outcome) : outcome;
  }

  @Override
  public void legalMoves(MoveList into) {
    if (stage.allowsGameMoves()) {
      game.legalMoves(into);
    }
    addChoices(stage.choices().size(), into);
  }

  private static void addChoices(int count, MoveList into) {
    for (int i = 0; i < count; i++) {
      into.add(FIRST_CHOICE_CODE + i);
    }
  }

  private boolean isChoice(int move) {
    return move >= FIRST_CHOICE_CODE && !stage.choices().isEmpty();
  }

  /**
   * In Swap2, adding two stones never beats taking the better side. An even opening may need a far
   * stone.
   */
  @Override
  public void candidateMoves(MoveList into) {
    if (stage.isSettled()) {
      game.candidateMoves(into);
    } else if (stage.choices().isEmpty()) {
      all.keepFirst(0);
      game.legalMoves(all);
      for (int taken = 0; taken + taken * taken / THINNING < all.size(); taken++) {
        into.add(all.get(taken + taken * taken / THINNING));
      }
    } else {
      if (stage.allowsGameMoves()) {
        game.candidateMoves(into);
      }
      addChoices(Math.min(2, stage.choices().size()), into);
    }
  }

  @Override
  public Move decode(int move) {
    return isChoice(move) ? stage.choices().get(move - FIRST_CHOICE_CODE) : game.decode(move);
  }

  @Override
  public void play(int move) {
    if (stage.isSettled()) {
      movesSinceOpening++;
      game.play(move);
      return;
    }
    earlier.push(stage);
    if (isChoice(move)) {
      stage = stage.afterChoice(decode(move));
    } else {
      Player side = game.toMove();
      game.play(move);
      stage = stage.afterGameMove(game.toMove() != side);
    }
  }

  @Override
  public void undo(int move) {
    if (movesSinceOpening > 0) {
      movesSinceOpening--;
    } else {
      stage = earlier.pop();
    }
    if (!isChoice(move)) {
      game.undo(move);
    }
  }

  /** Once the sides are settled, the value for the side to move is the same whoever plays it. */
  @Override
  public void key(Key into) {
    game.key(into);
    if (!stage.isSettled()) {
      into.set(into.low(), into.high() + SPREAD * stage.toString().hashCode());
    }
  }

  @Override
  public int estimate() {
    return game.estimate();
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    return stage.isSettled() ? game.canForceWin(sideOf(player), plies) : Verdict.UNKNOWN;
  }

  @Override
  public int longestWin(Player player, int plies) {
    return stage.isSettled() ? game.longestWin(sideOf(player), plies) : plies;
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    return stage.isSettled() && game.relevantMoves(sideOf(player), plies, into);
  }

  @Override
  public void forcingMoves(MoveList into) {
    if (stage.isSettled()) {
      game.forcingMoves(into);
    }
  }

  @Override
  public void immediateThreats(MoveList into) {
    if (stage.isSettled()) {
      game.immediateThreats(into);
    }
  }

  private Player sideOf(Player player) {
    return stage.isSwapped() ? player.opponent() : player;
  }

  /** Also passes on what the game lists for a model. */
  private static final class Listing<P extends Board, B extends Board, M extends Move>
      extends OpeningCursor<P, B, M> implements FeatureCursor<P, Move> {
    private final FeatureCursor<B, M> listing;

    Listing(FeatureCursor<B, M> game, Function<P, B> innerOf, Function<P, Stage> stageOf) {
      super(game, innerOf, stageOf);
      listing = game;
    }

    @Override
    public void features(Features.Sink into) {
      listing.features(forPlayers(into));
    }

    /** A move of the opening may give every feature to the other player. */
    @Override
    public boolean changedFeatures(Features.Sink into) {
      return super.movesSinceOpening > 0 && listing.changedFeatures(forPlayers(into));
    }

    @Override
    public void movesToRank(MoveList into) {
      if (super.stage.isSettled()) {
        listing.movesToRank(into);
      } else {
        candidateMoves(into);
      }
    }

    @Override
    public void moveFeatures(int move, Features.Sink into) {
      if (super.stage.isSettled()) {
        listing.moveFeatures(move, forPlayers(into));
      }
    }

    @Override
    public boolean isForced() {
      return super.stage.isSettled() && listing.isForced();
    }

    private Features.Sink forPlayers(Features.Sink into) {
      return toMove() == listing.toMove() ? into : new OpeningFeatures.Flipped(into);
    }
  }
}
