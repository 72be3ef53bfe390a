package dev.noughts.ai.eval;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.ScoredCursor;

/** A cursor that tells an evaluator of its moves, and changes nothing else. */
class FollowedCursor<B extends Board, M extends Move> extends ForwardingCursor<B, M> {
  /** Hears of each change, once the cursor has made it. */
  interface Follower<B> {
    void movedTo(B board);

    /** Is told before a move, too. */
    default void willPlay() {}

    void played(int move);

    void undone();
  }

  private final Follower<B> follower;

  private FollowedCursor(Cursor<B, M> cursor, Follower<B> follower) {
    super(cursor);
    this.follower = follower;
  }

  static <B extends Board, M extends Move> Cursor<B, M> of(
      Cursor<B, M> cursor, Follower<B> follower) {
    return cursor instanceof ScoredCursor<B, M> scored
        ? new Scored<>(scored, follower)
        : new FollowedCursor<>(cursor, follower);
  }

  @Override
  public void moveTo(B board) {
    super.moveTo(board);
    follower.movedTo(board);
  }

  @Override
  public void play(int move) {
    follower.willPlay();
    super.play(move);
    follower.played(move);
  }

  @Override
  public void undo(int move) {
    super.undo(move);
    follower.undone();
  }

  /** A cursor that can tell a margin must still say so by its type. */
  private static final class Scored<B extends Board, M extends Move> extends FollowedCursor<B, M>
      implements ScoredCursor<B, M> {
    private final ScoredCursor<B, M> scored;

    Scored(ScoredCursor<B, M> cursor, Follower<B> follower) {
      super(cursor, follower);
      scored = cursor;
    }

    @Override
    public int margin() {
      return scored.margin();
    }
  }
}
