package dev.noughts.ai.book;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.noughts.ai.entries.Entries;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.ShippedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Optional;

/** The opening books that games supply. Each is read once, however many solvers use it. */
public final class ShippedBooks {
  private static final Cache<Rules<?, ?>, Optional<Entries<?, ?>>> READ =
      CacheBuilder.newBuilder().maximumSize(4).softValues().build();

  private ShippedBooks() {}

  /** Returns the game's book, unless that was made for other rules. */
  @SuppressWarnings("unchecked") // Equal rules have the same positions and moves.
  public static <B extends Board, M extends Move> Optional<Entries<B, M>> of(Rules<B, M> rules) {
    if (rules instanceof NotatedRules<B, M> notated) {
      return notated
          .openingBookResource()
          .flatMap(url -> READ.asMap().computeIfAbsent(rules, it -> read(url, notated)))
          .map(entries -> (Entries<B, M>) entries);
    }
    return Optional.empty();
  }

  private static Optional<Entries<?, ?>> read(URL resource, NotatedRules<?, ?> rules) {
    try (InputStream in = resource.openStream()) {
      LineReader lines = LineReader.of(in);
      Header header = Header.read(FileKind.BOOK, lines);
      if (ShippedFiles.misfit(FileKind.BOOK, header, rules).isPresent()) {
        return Optional.empty();
      }
      BookContent<?, ?> book = BookContent.readEntries(header, lines, rules);
      return book.refutation().isEmpty() ? Optional.of(book.entries()) : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
