package dev.noughts.variants.lines;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.noughts.core.internal.LineReader;
import java.util.List;

/** Splits a written position into its boards, and those into their rows. */
public final class PositionText {
  public static final CharMatcher SPACE = LineReader.SPACE;

  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("/|,;");

  public static final CharMatcher GAP = SPACE.or(SEPARATOR);

  private PositionText() {}

  /**
   * Returns the rows of each board, without spaces. If {@code several} rows are expected and a
   * board has no other separator, spaces separate its rows.
   */
  public static List<List<String>> of(String position, boolean several) {
    return Splitter.on('+').splitToStream(position).map(board -> rowsOf(board, several)).toList();
  }

  private static List<String> rowsOf(String board, boolean several) {
    Splitter splitter =
        several && SEPARATOR.matchesNoneOf(board)
            ? Splitter.on(SPACE).omitEmptyStrings()
            : Splitter.on(SEPARATOR);
    return splitter.splitToStream(GAP.trimFrom(board)).map(SPACE::removeFrom).toList();
  }
}
