package dev.noughts.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.noughts.core.NotationException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines as people save them: they may end in LF, CRLF or CR, and spaces or a byte-order mark
 * at their ends do not count. It refuses a line that is too long, where {@code readLine} would fill
 * the heap.
 */
public final class LineReader {
  /** What does not count at the ends of a line. */
  public static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private static final int USUAL_MAX_LENGTH = 1_000_000;

  /** Ends the reading. Such a line may never end, so the reader cannot skip to the next one. */
  public static final class TooLongException extends IOException {
    private static final long serialVersionUID = 1;

    private TooLongException(int maxLength) {
      super(String.format(Locale.ROOT, "The line is longer than %,d characters", maxLength));
    }
  }

  private final Reader in;
  private final int maxLength;
  private final char[] buffer = new char[8192];
  private int next;
  private int end;
  private int lastBreak;
  private long number;

  public LineReader(Reader in) {
    this(in, USUAL_MAX_LENGTH);
  }

  public LineReader(Reader in, int maxLength) {
    this.in = in;
    this.maxLength = maxLength;
  }

  /** Returns a reader of UTF-8. */
  public static LineReader of(InputStream in) {
    return new LineReader(new InputStreamReader(in, UTF_8));
  }

  /** Returns a reader of a file, which throws if that is not UTF-8. */
  public static LineReader ofFile(InputStream in) {
    return new LineReader(new InputStreamReader(in, UTF_8.newDecoder()));
  }

  public static String trim(String line) {
    return SPACE.trimFrom(line);
  }

  /** Returns the next line, trimmed, or nothing at the end. It waits for no input beyond it. */
  public Optional<String> next() throws IOException {
    number++;
    int character = read();
    if (lastBreak == '\r' && character == '\n') {
      character = read();
    }
    StringBuilder line = new StringBuilder();
    for (; character >= 0 && character != '\n' && character != '\r'; character = read()) {
      if (line.length() == maxLength) {
        throw new TooLongException(maxLength);
      }
      line.append((char) character);
    }
    lastBreak = character;
    return character < 0 && line.isEmpty() ? Optional.empty() : Optional.of(trim(line.toString()));
  }

  /**
   * Returns the next line that is not blank, or nothing at the end.
   *
   * @throws NotationException if that line is too long
   */
  public Optional<Line> nextFilled() throws IOException {
    try {
      Optional<String> text = next();
      while (text.filter(String::isEmpty).isPresent()) {
        text = next();
      }
      return text.map(it -> new Line(number, it));
    } catch (TooLongException e) {
      throw new Line(number, "").fault(e.getMessage());
    }
  }

  /** Returns the number of the line that was last read, or could not be. */
  public long number() {
    return number;
  }

  /** Returns whether the line last read ended in a line break. */
  public boolean hadLineBreak() {
    return lastBreak >= 0;
  }

  private int read() throws IOException {
    if (next >= end) {
      next = 0;
      end = in.read(buffer);
    }
    return next < end ? buffer[next++] : -1;
  }

  /** The text of a line, or a part of it, which knows where to lay the blame. */
  public record Line(long number, String text) {
    public NotationException fault(@Nullable String cause) {
      return new NotationException("line " + number + ": " + cause);
    }

    /** Parses the text, and adds the line's number to a refusal. */
    public <T> T read(Function<String, T> parser) {
      try {
        return parser.apply(text);
      } catch (IllegalArgumentException e) {
        throw fault(e.getMessage());
      }
    }
  }
}
