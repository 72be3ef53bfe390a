package dev.noughts.cli.options;

import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/** Reads a file with a position on each line, skipping its blank lines and comments. */
public final class PositionLines {
  private final LineReader lines;
  private final long maxLines;

  public PositionLines(LineReader lines, long maxLines) {
    this.lines = lines;
    this.maxLines = maxLines;
  }

  /** Returns the number of the line that was last read, or could not be. */
  public long number() {
    return lines.number();
  }

  public Optional<String> next() throws IOException {
    while (true) {
      Optional<String> line = lines.next();
      if (line.isEmpty()) {
        return line;
      } else if (number() > maxLines) {
        throw new IOException(String.format(Locale.ROOT, "The file has over %,d lines", maxLines));
      }
      String position = LineReader.trim(line.get().split("#", 2)[0]);
      if (!position.isEmpty()) {
        return Optional.of(position);
      }
    }
  }
}
