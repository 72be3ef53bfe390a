package dev.noughts.variants;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.noughts.core.Board;
import dev.noughts.core.NotationException;
import dev.noughts.variants.lines.PositionText;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Explains the mistakes in a written position or move that are hard to see. */
final class Typos {
  private static final CharMatcher PLAIN = CharMatcher.inRange(' ', '~').or(PositionText.SPACE);

  private Typos() {}

  /** Refuses a character that is invisible, or that only looks like one of the notation. */
  static void requireAscii(String text) {
    int at = PLAIN.negate().indexIn(text);
    if (at >= 0) {
      int stray = text.codePointAt(at);
      String name = Optional.ofNullable(Character.getName(stray)).orElse("unassigned");
      throw new NotationException(
          String.format(Locale.ROOT, "U+%04X (%s) is no character of the notation", stray, name));
    }
  }

  /**
   * Reads a position. If it is legal only with O as the first player, the error message says so.
   */
  static <B extends Board> B offeringSwap(String text, Function<String, B> reader) {
    return offeringSwap(text, reader, reader);
  }

  /** Does the same, and reads the position with its marks swapped in another way. */
  static <B extends Board> B offeringSwap(
      String text, Function<String, B> reader, Function<String, B> readerOfSwapped) {
    try {
      return reader.apply(text);
    } catch (NotationException refusal) {
      B swapped;
      try {
        swapped =
            readerOfSwapped.apply(Ascii.toLowerCase(text).replace('x', 'O').replace('o', 'X'));
      } catch (NotationException noBetter) {
        throw refusal;
      }
      throw new NotationException(
          refusal.getMessage() + ". If O began, swap the marks: " + swapped);
    }
  }
}
