package dev.noughts.ai.model;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.List;

/**
 * For a cursor that lists no features: follows its line with boards, when an estimate is wanted.
 */
final class BoardEvaluator<B extends Board, M extends Move> implements Evaluator<B> {
  private final Cursor<B, M> cursor;
  private final Rules<B, M> rules;
  private final List<B> boards = new ArrayList<>();

  BoardEvaluator(Cursor<B, M> cursor, Rules<B, M> rules) {
    this.cursor = cursor;
    this.rules = rules;
  }

  @Override
  public void start(B board) {
    boards.clear();
    boards.add(board);
  }

  @Override
  public void forgetBeyond(int plies) {
    while (boards.size() > plies + 1) {
      boards.remove(boards.size() - 1);
    }
  }

  /** A code has a meaning only in its own position, so the cursor goes back and forth again. */
  @Override
  public int estimate(int[] line, int plies) {
    int known = boards.size() - 1;
    for (int ply = plies - 1; ply >= known; ply--) {
      cursor.undo(line[ply]);
    }
    for (int ply = known; ply < plies; ply++) {
      boards.add(rules.apply(boards.get(ply), cursor.decode(line[ply])));
      cursor.play(line[ply]);
    }
    return rules.estimate(boards.get(plies));
  }
}
