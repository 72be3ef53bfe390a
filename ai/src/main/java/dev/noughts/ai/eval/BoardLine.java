package dev.noughts.ai.eval;

import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.List;

/** Follows a cursor's line with boards, which it makes only when one is wanted. */
final class BoardLine<B extends Board, M extends Move> implements FollowedCursor.Follower<B> {
  private final Cursor<B, M> cursor;
  private final Rules<B, M> rules;
  private final List<B> boards = new ArrayList<>();
  private int[] moves = {};
  private int plies;

  BoardLine(Cursor<B, M> cursor, Rules<B, M> rules) {
    this.cursor = cursor;
    this.rules = rules;
  }

  @Override
  public void movedTo(B board) {
    boards.clear();
    boards.add(board);
    plies = 0;
  }

  @Override
  public void played(int move) {
    moves = Ints.ensureCapacity(moves, plies + 1, 64);
    moves[plies++] = move;
  }

  @Override
  public void undone() {
    if (boards.size() > plies) {
      boards.remove(plies);
    }
    plies--;
  }

  /** A code has a meaning only in its own position, so the cursor goes back and forth again. */
  B board() {
    int known = boards.size() - 1;
    for (int ply = plies - 1; ply >= known; ply--) {
      cursor.undo(moves[ply]);
    }
    for (int ply = known; ply < plies; ply++) {
      boards.add(rules.apply(boards.get(ply), cursor.decode(moves[ply])));
      cursor.play(moves[ply]);
    }
    return boards.get(plies);
  }
}
