package dev.noughts.ai.book;

import dev.noughts.ai.entries.Entries;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Fingerprint;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.util.Optional;

/**
 * A book as it was read. Each refusal is a {@link NotationException}.
 *
 * @param fingerprinted whether the file showed that the rules behave as when it was written
 * @param endsCleanly whether the file can be appended to as it is
 */
public record BookContent<B extends Board, M extends Move>(
    Entries<B, M> entries, boolean fingerprinted, boolean endsCleanly) {
  private static final int FIRST_WITH_FINGERPRINT = 2;

  static <B extends Board, M extends Move> BookContent<B, M> empty(NotatedRules<B, M> rules) {
    return new BookContent<>(new Entries<>(rules), true, false);
  }

  static String header(GameRecord<?, ?> game) {
    return Header.start(FileKind.BOOK, FIRST_WITH_FINGERPRINT, game.settings())
        .add("rules " + Fingerprint.of(game.rules()))
        .add("entries")
        .toString();
  }

  /** Reads what follows a header that names these rules. */
  static <B extends Board, M extends Move> BookContent<B, M> read(
      Header header, LineReader lines, NotatedRules<B, M> rules) throws IOException {
    if (header.version() >= FIRST_WITH_FINGERPRINT
        && !header.required("rules").text().equalsIgnoreCase(Fingerprint.of(rules))) {
      throw new NotationException(
          "The rules of %s have changed since this book was written, so its values may be false. Start a new book"
              .formatted(header.required("game").text()));
    }
    return readEntries(header, lines, rules);
  }

  /** A last entry that a crash has torn is left out. */
  static <B extends Board, M extends Move> BookContent<B, M> readEntries(
      Header header, LineReader lines, NotatedRules<B, M> rules) throws IOException {
    Entries<B, M> entries = new Entries<>(rules);
    boolean endsCleanly = lines.hadLineBreak();
    for (var line = lines.nextFilled(); line.isPresent(); line = lines.nextFilled()) {
      endsCleanly = lines.hadLineBreak();
      try {
        if (endsCleanly || BookText.isIntact(line.get().text())) {
          entries.add(BookText.parse(rules, line.get().text()));
        }
      } catch (IllegalArgumentException e) {
        throw line.get().fault(e.getMessage());
      }
    }
    return new BookContent<>(entries, header.version() >= FIRST_WITH_FINGERPRINT, endsCleanly);
  }

  /** Returns what a short search finds wrong with a book that has no fingerprint. */
  Optional<String> refutation() {
    return fingerprinted ? Optional.empty() : BookCheck.quickly(entries);
  }

  /** Refuses a book that has a {@link #refutation}. */
  public void test() {
    Optional<String> error = refutation();
    if (error.isPresent()) {
      throw new NotationException("The book does not hold under the present rules: " + error.get());
    }
  }
}
