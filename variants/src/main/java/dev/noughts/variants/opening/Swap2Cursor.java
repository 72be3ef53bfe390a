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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game's own cursor, behind the opening. Its theorems and threats count only once the sides are
 * settled. A search then finds even openings by itself, since the chooser takes the better side.
 */
class Swap2Cursor<B extends Board, M extends Move> implements Cursor<Swap2.Position<B>, Move> {
  private static final int FIRST_CHOICE_CODE = 1 << 16;
  private static final List<Swap2Choice> CHOICES = List.of(Swap2Choice.values());

  /** A sample of the ranked moves takes each of the first few, and then ever fewer. */
  private static final int THINNING = 12;

  private final Cursor<B, M> game;
  private final MoveList all = new MoveList();

  /** The stage before each move of the opening that has been played. */
  private final Deque<Swap2Stage> earlier = new ArrayDeque<>();

  private Swap2Stage stage = Swap2Stage.FIRST_STONE;
  private int movesSinceOpening;

  private Swap2Cursor(Cursor<B, M> game) {
    this.game = game;
  }

  static <B extends Board, M extends Move> Cursor<Swap2.Position<B>, Move> around(
      Cursor<B, M> game) {
    return game instanceof FeatureCursor<B, M> listing
        ? new Listing<>(listing)
        : new Swap2Cursor<>(game);
  }

  @Override
  public void moveTo(Swap2.Position<B> board) {
    game.moveTo(board.stones());
    stage = board.stage();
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
    return outcome != null && stage == Swap2Stage.SWAPPED ? Swap2.flipped(outcome) : outcome;
  }

  @Override
  public void legalMoves(MoveList into) {
    stage.choices().forEach(choice -> into.add(FIRST_CHOICE_CODE + CHOICES.indexOf(choice)));
    if (into.size() == 0) {
      game.legalMoves(into);
    }
  }

  /** Adding two stones never beats taking the better side. An even opening may need a far stone. */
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
      legalMoves(into);
      into.keepFirst(2);
    }
  }

  @Override
  public Move decode(int move) {
    return move < FIRST_CHOICE_CODE ? game.decode(move) : CHOICES.get(move - FIRST_CHOICE_CODE);
  }

  @Override
  public void play(int move) {
    if (stage.isSettled()) {
      movesSinceOpening++;
    } else {
      earlier.push(stage);
      stage = decode(move) instanceof Swap2Choice choice ? stage.after(choice) : stage.afterStone();
    }
    if (move < FIRST_CHOICE_CODE) {
      game.play(move);
    }
  }

  @Override
  public void undo(int move) {
    if (move < FIRST_CHOICE_CODE) {
      game.undo(move);
    }
    if (movesSinceOpening > 0) {
      movesSinceOpening--;
    } else {
      stage = earlier.pop();
    }
  }

  /** Once the sides are settled, the value for the side to move is the same whoever plays it. */
  @Override
  public void key(Key into) {
    game.key(into);
    if (!stage.isSettled()) {
      into.set(into.low(), into.high() + stage.name().hashCode());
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
    return stage == Swap2Stage.SWAPPED ? player.opponent() : player;
  }

  /** Also passes on what the game lists for a model. */
  private static final class Listing<B extends Board, M extends Move> extends Swap2Cursor<B, M>
      implements FeatureCursor<Swap2.Position<B>, Move> {
    private final FeatureCursor<B, M> listing;

    Listing(FeatureCursor<B, M> game) {
      super(game);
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
      return toMove() == listing.toMove() ? into : new Swap2Features.Flipped(into);
    }
  }
}
