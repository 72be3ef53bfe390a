package dev.noughts.core.testing;

import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.ShippedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Optional;

/** Checks that the book and the model that rules name were made for them. */
record ShippedFileChecks(NotatedRules<?, ?> rules) {
  void run() {
    rules.openingBookResource().ifPresent(it -> check("openingBookResource", FileKind.BOOK, it));
    rules.trainedModelResource().ifPresent(it -> check("trainedModelResource", FileKind.MODEL, it));
  }

  private void check(String hook, FileKind kind, URL resource) {
    Optional<String> misfit;
    try (InputStream in = resource.openStream()) {
      misfit = ShippedFiles.misfit(kind, Header.read(kind, LineReader.of(in)), rules);
    } catch (IOException | NotationException e) {
      misfit = Optional.of("it cannot be read: " + e.getMessage());
    }
    misfit.ifPresent(
        cause ->
            Trial.fail("%s names %s, which does not fit %s: %s", hook, resource, rules, cause));
  }
}
