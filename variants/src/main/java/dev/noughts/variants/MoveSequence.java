package dev.noughts.variants;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;

/** Reads a position from the moves that lead to it, with or without separators between them. */
final class MoveSequence {
  private MoveSequence() {}

  /**
   * Returns whether the text is a list of moves. Moves contain digits, and rows of marks do not.
   */
  static boolean isOne(String text) {
    return CharMatcher.inRange('0', '9').matchesAnyOf(text);
  }

  /** Plays from the start the moves that lie between the matches of {@code boundary}. */
  static <B extends Board, M extends Move> B play(
      NotatedRules<B, M> rules, String text, String boundary) {
    Typos.requireAscii(text);
    B board = rules.initialBoard();
    int number = 0;
    String compact = Layout.FILLER.removeFrom(text);
    for (String move : Splitter.onPattern(boundary).omitEmptyStrings().split(compact)) {
      number++;
      try {
        board = rules.apply(board, rules.parseMove(board, move));
      } catch (NotationException | IllegalMoveException e) {
        String shown = Ascii.truncate(move, 12, "...");
        throw new NotationException("Move " + number + ", '" + shown + "': " + e.getMessage());
      }
    }
    return board;
  }
}
