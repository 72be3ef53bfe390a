package dev.noughts.ai.model;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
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

/** The models that games supply. Each is read once, however many solvers use it. */
public final class ShippedModels {
  private record Shipped(Header header, Trained trained) {}

  private static final Cache<String, Shipped> READ =
      CacheBuilder.newBuilder().maximumSize(4).softValues().build();
  private static final Cache<Rules<?, ?>, Boolean> FITS =
      CacheBuilder.newBuilder().maximumSize(16).build();

  private ShippedModels() {}

  /** Returns the game's own model, if it has one that fits. */
  public static Optional<Trained> of(Rules<?, ?> rules) {
    if (rules instanceof NotatedRules<?, ?> notated) {
      return notated
          .trainedModelResource()
          .map(url -> READ.asMap().computeIfAbsent(url.toString(), it -> read(url)))
          .filter(model -> FITS.asMap().computeIfAbsent(rules, it -> fits(model, notated)))
          .map(Shipped::trained);
    }
    return Optional.empty();
  }

  private static boolean fits(Shipped model, NotatedRules<?, ?> rules) {
    return model.trained.suits(rules)
        && ShippedFiles.misfit(FileKind.MODEL, model.header, rules).isEmpty();
  }

  private static Shipped read(URL resource) {
    try (InputStream in = resource.openStream()) {
      LineReader lines = ModelFile.lines(in);
      Header header = Header.read(FileKind.MODEL, lines);
      return new Shipped(header, ModelFile.parse(header, lines));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NotationException e) {
      throw new IllegalArgumentException(resource + ": " + e.getMessage(), e);
    }
  }
}
