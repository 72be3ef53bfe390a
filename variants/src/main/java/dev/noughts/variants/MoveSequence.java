package dev.noughts.variants;

import com.google.common.base.CharMatcher;
import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.internal.WrittenMoves;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a position from the moves that lead to it, with or without separators between them. */
final class MoveSequence {

  private MoveSequence() {}

  /**
   * Returns whether the text is a list of moves. Moves contain digits, and rows of marks do not.
   */
  static boolean isOne(String text) {
    return CharMatcher.inRange('0', '9').matchesAnyOf(text);
  }

  /**
   * Plays from the start each match of {@code move}. A separator always ends a number, and anything
   * else between the matches is refused as a move.
   */
  static <B extends Board, M extends Move> B play(
      NotatedRules<B, M> rules, String text, String move) {
    Typos.requireAscii(text);
    B board = rules.initialBoard();
    Matcher moves =
        Pattern.compile(move + "|\\S+")
            .matcher(Layout.FILLER.collapseFrom(WrittenMoves.withoutNumbers(text), ' '));
    for (int number = 1; moves.find(); number++) {
      try {
        board = rules.apply(board, rules.parseMove(board, moves.group()));
      } catch (NotationException | IllegalMoveException e) {
        throw new NotationException(WrittenMoves.fault(number, moves.group(), e));
      }
    }
    return board;
  }
}
