package dev.noughts.ai.book;

import dev.noughts.ai.file.TextLines;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;

/** Reads what follows a book's header. Each refusal is a {@link NotationException}. */
public final class BookReader {
  private final TextLines lines;
  private int intactBytes;

  public BookReader(TextLines afterHeader) {
    lines = afterHeader;
    intactBytes = lines.bytesRead();
  }

  /** A last entry that a crash has torn is left out. */
  public <B extends Board, M extends Move> Entries<B, M> entries(NotatedRules<B, M> rules) {
    Entries<B, M> entries = new Entries<>(rules);
    return lines.onItsLine(
        () -> {
          for (String line = lines.next(); !line.isEmpty(); line = lines.next()) {
            if (!lines.hadLineBreak() && !BookText.isIntact(line)) {
              break;
            }
            entries.add(BookText.parse(rules, line));
            intactBytes = lines.bytesRead();
          }
          return entries;
        });
  }

  /** Returns how many bytes lie before the end of the last whole entry. */
  int intactBytes() {
    return intactBytes;
  }
}
