package dev.noughts.ai.solve;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.search.Cursor;

/**
 * Looks for a win within 1 ply, then 2, and so on. A search without a depth limit can spend all its
 * time under a first move that is merely good, while another move wins quickly.
 */
public record IterativeDeepening<B extends Board>(Cursor<B, ?> cursor, ParallelSearch<B> search)
    implements ProofMethod<B> {
  @Override
  public Answer attempt(Question<B> question, long nodes, Meter meter) {
    return meter.onNodes(nodes, () -> deepen(question, meter)).orElse(Answer.UNFINISHED);
  }

  /** The table answers at once for the horizons that earlier turns have finished. */
  private Answer deepen(Question<B> question, Meter meter) {
    for (int plies = 1; plies <= Math.min(question.plies(), EndlessPlay.MAX_PLIES); plies++) {
      cursor.moveTo(question.board());
      if (cursor.longestWin(question.player(), question.plies()) < plies) {
        return Answer.NO;
      } else if (cursor.longestWin(question.player(), plies) == plies) {
        Answer answer =
            search.alone(new Question<>(question.board(), question.player(), plies), meter);
        if (answer != Answer.NO) {
          return answer;
        }
        if (question.player() == question.board().toMove()) {
          meter.info().showDepth(question.board(), plies);
        }
      }
    }
    return Answer.DECLINED;
  }
}
