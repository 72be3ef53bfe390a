package dev.noughts.ai.model;

import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.ScoredCursor;
import dev.noughts.core.search.Verdict;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A game's own cursor with a model's estimate and order of moves. All that a proof rests on is the
 * game's: the model adds no move to those of a proof, and takes none away.
 */
class ModelCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  /** A cursor that can tell a margin must still say so by its type. */
  static final class Scored<B extends Board, M extends Move> extends ModelCursor<B, M>
      implements ScoredCursor<B, M> {
    private final ScoredCursor<B, M> scored;

    Scored(ScoredCursor<B, M> cursor, ModelRules<B, M> rules) {
      super(cursor, rules);
      scored = cursor;
    }

    @Override
    public int margin() {
      return scored.margin();
    }
  }

  private final Cursor<B, M> cursor;
  private final Evaluator<B> evaluator;
  private final @Nullable MoveRanking ranking;

  /** The moves since {@link #moveTo}. */
  private int[] line = {};

  private int plies;

  ModelCursor(Cursor<B, M> cursor, ModelRules<B, M> rules) {
    this.cursor = cursor;
    Network network = rules.evaluation().network();
    if (cursor instanceof FeatureCursor<B, M> listing && rules.evaluation().grid().isEmpty()) {
      evaluator = new CursorEvaluator<>(listing, network);
      ranking = network.ranksMoves ? new MoveRanking(listing, network) : null;
    } else {
      evaluator = new BoardEvaluator<>(cursor, rules);
      ranking = null;
    }
  }

  @Override
  public void moveTo(B board) {
    cursor.moveTo(board);
    plies = 0;
    evaluator.start(board);
  }

  @Override
  public void play(int move) {
    cursor.play(move);
    line = Ints.ensureCapacity(line, plies + 1, 64);
    line[plies++] = move;
  }

  @Override
  public void undo(int move) {
    cursor.undo(move);
    evaluator.forgetBeyond(--plies);
  }

  @Override
  public int estimate() {
    return evaluator.estimate(line, plies);
  }

  @Override
  public void candidateMoves(MoveList into) {
    if (ranking == null) {
      cursor.candidateMoves(into);
    } else {
      ranking.select(into);
    }
  }

  @Override
  public void forcingMoves(MoveList into) {
    cursor.forcingMoves(into);
    order(into);
  }

  @Override
  public boolean relevantMoves(Player player, int most, MoveList into) {
    boolean listed = cursor.relevantMoves(player, most, into);
    order(into);
    return listed;
  }

  private void order(MoveList moves) {
    if (ranking != null) {
      ranking.order(moves);
    }
  }

  @Override
  public Player toMove() {
    return cursor.toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return cursor.outcome();
  }

  @Override
  public void legalMoves(MoveList into) {
    cursor.legalMoves(into);
  }

  @Override
  public M decode(int move) {
    return cursor.decode(move);
  }

  @Override
  public void key(Key into) {
    cursor.key(into);
  }

  @Override
  public Verdict canForceWin(Player player, int most) {
    return cursor.canForceWin(player, most);
  }

  @Override
  public int longestWin(Player player, int most) {
    return cursor.longestWin(player, most);
  }

  @Override
  public void immediateThreats(MoveList into) {
    cursor.immediateThreats(into);
  }

  @Override
  public @Nullable Outcome playOut(RandomGenerator random) {
    return cursor.playOut(random);
  }
}
