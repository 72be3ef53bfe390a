package dev.noughts.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;

/** Reads lines that end in LF, CRLF or CR, and refuses a line of over 1,000,000 characters. */
public final class LineReader {
  private static final int MAX_LENGTH = 1_000_000;

  /** Ends the reading. Such a line may never end, so the reader cannot skip to the next one. */
  public static final class TooLongException extends IOException {
    private static final long serialVersionUID = 1;

    private TooLongException() {
      super("The line is longer than 1,000,000 characters");
    }
  }

  private final Reader in;
  private boolean afterReturn;

  /** Takes from {@code in} one character at a time, and none beyond the line that is asked for. */
  public LineReader(Reader in) {
    this.in = in;
  }

  /** Returns a reader of UTF-8. */
  public static LineReader of(InputStream in) {
    return new LineReader(new BufferedReader(new InputStreamReader(in, UTF_8)));
  }

  /** Returns a reader of a file, which throws if that is not UTF-8. */
  public static LineReader ofFile(InputStream in) {
    return new LineReader(new BufferedReader(new InputStreamReader(in, UTF_8.newDecoder())));
  }

  /** Returns the next line, {@linkplain Io#trim trimmed}, or nothing at the end of the input. */
  public Optional<String> next() throws IOException {
    int character = in.read();
    if (afterReturn && character == '\n') {
      character = in.read();
    }
    StringBuilder line = new StringBuilder();
    for (; character >= 0 && character != '\n' && character != '\r'; character = in.read()) {
      if (line.length() == MAX_LENGTH) {
        throw new TooLongException();
      }
      line.append((char) character);
    }
    afterReturn = character == '\r';
    return character < 0 && line.isEmpty()
        ? Optional.empty()
        : Optional.of(Io.trim(line.toString()));
  }
}
