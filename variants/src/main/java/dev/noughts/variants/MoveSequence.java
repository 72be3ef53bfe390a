package dev.noughts.variants;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a position from the moves that lead to it, with or without separators between them. */
final class MoveSequence {
  /** The number before a pair of moves, as in "2. e1 c1" or "2) e1 c1". */
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w(.])([0-9]{1,3})[.)](?=\\s|[a-zA-Z])");

  private MoveSequence() {}

  /**
   * Returns whether the text is a list of moves. Moves contain digits, and rows of marks do not.
   */
  static boolean isOne(String text) {
    return CharMatcher.inRange('0', '9').matchesAnyOf(text);
  }

  /** Removes the numbers of a numbered list, which count 1, 2, 3 from its very start. */
  static String withoutNumbers(String text) {
    List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
    for (int i = 0; i < numbers.size(); i++) {
      String before = text.substring(i == 0 ? 0 : numbers.get(i - 1).end(), numbers.get(i).start());
      if (!numbers.get(i).group(1).equals(String.valueOf(i + 1))
          || Layout.FILLER.matchesAllOf(before) != (i == 0)) {
        return text;
      }
    }
    return NUMBER.matcher(text).replaceAll(" ");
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
            .matcher(Layout.FILLER.collapseFrom(withoutNumbers(text), ' '));
    for (int number = 1; moves.find(); number++) {
      try {
        board = rules.apply(board, rules.parseMove(board, moves.group()));
      } catch (NotationException | IllegalMoveException e) {
        String shown = Ascii.truncate(moves.group(), 12, "...");
        throw new NotationException("Move " + number + ", '" + shown + "': " + e.getMessage());
      }
    }
    return board;
  }
}
