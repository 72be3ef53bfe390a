package dev.noughts.ai.book;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.io.Resources;
import dev.noughts.ai.file.TextLines;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Optional;

/** The opening books that games supply. Each is read once, however many solvers use it. */
public final class ShippedBooks {
  private static final Cache<Rules<?, ?>, Entries<?, ?>> READ =
      CacheBuilder.newBuilder().maximumSize(4).softValues().build();

  private ShippedBooks() {}

  @SuppressWarnings("unchecked") // Equal rules have the same positions and moves.
  public static <B extends Board, M extends Move> Optional<Entries<B, M>> of(Rules<B, M> rules) {
    if (rules instanceof NotatedRules<B, M> notated) {
      return notated
          .openingBookResource()
          .map(
              url -> (Entries<B, M>) READ.asMap().computeIfAbsent(rules, it -> read(url, notated)));
    }
    return Optional.empty();
  }

  private static Entries<?, ?> read(URL resource, NotatedRules<?, ?> rules) {
    try {
      TextLines lines = new TextLines(Resources.toByteArray(resource));
      BookText.HEADER.skip(lines);
      return new BookReader(lines).entries(rules);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
