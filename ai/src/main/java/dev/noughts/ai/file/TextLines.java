package dev.noughts.ai.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.noughts.core.NotationException;
import java.util.function.Supplier;

/** Goes once through the lines of a file that are not blank, and knows where it is. */
public final class TextLines {
  private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private final byte[] content;
  private int next;
  private int lineNumber;

  public TextLines(byte[] content) {
    this.content = content;
  }

  /** Returns the next line without its outer spaces, or an empty one at the end. */
  public String next() {
    String line = "";
    while (line.isEmpty() && next < content.length) {
      int start = next;
      while (next < content.length && content[next++] != '\n') {}
      lineNumber++;
      line = SPACE.trimFrom(new String(content, start, next - start, UTF_8));
    }
    return line;
  }

  /** Returns whether the line last read ended in a line break. */
  public boolean hadLineBreak() {
    return content[next - 1] == '\n';
  }

  public int bytesRead() {
    return next;
  }

  /** Turns a refusal into a {@link NotationException} that names the line last read. */
  public <T> T onItsLine(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new NotationException("line " + Math.max(1, lineNumber) + ": " + e.getMessage());
    }
  }
}
