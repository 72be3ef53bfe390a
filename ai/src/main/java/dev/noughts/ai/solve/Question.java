package dev.noughts.ai.solve;

import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;

/** What every proof answers: can this player force a win within so many plies? */
public record Question<B extends Board>(B board, Player player, int plies) {
  /** Asks for a win however far off. */
  public Question(B board, Player player) {
    this(board, player, Cursor.UNLIMITED);
  }

  /** Returns the question whose answer tells whether the side to move reaches a {@link Score}. */
  public static <B extends Board> Question<B> about(B board, int goal) {
    return goal > 0
        ? new Question<>(board, board.toMove(), Score.plies(goal))
        : new Question<>(board, board.toMove().opponent(), Score.plies(1 - goal));
  }

  /**
   * Answers from a proved value alone, which rules a win out but cannot tell how long one takes.
   */
  public Answer answerFrom(Value value) {
    if (value != (player == board.toMove() ? Value.WIN : Value.LOSS)) {
      return Answer.NO;
    }
    return plies == Cursor.UNLIMITED ? Answer.YES : Answer.DECLINED;
  }
}
