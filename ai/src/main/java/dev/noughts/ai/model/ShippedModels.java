package dev.noughts.ai.model;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.noughts.ai.file.TextLines;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;

/** The models that games supply. Each is read once, however many solvers use it. */
public final class ShippedModels {
  private static final Cache<String, Evaluation> READ =
      CacheBuilder.newBuilder().maximumSize(4).softValues().build();

  private ShippedModels() {}

  /** Returns the game as its own model sees it, or as it is if it has none. */
  public static <B extends Board, M extends Move> Rules<B, M> guide(Rules<B, M> rules) {
    if (rules instanceof NotatedRules<B, M> notated) {
      return notated.trainedModelResource().map(url -> guide(rules, url)).orElse(rules);
    }
    return rules;
  }

  private static <B extends Board, M extends Move> Rules<B, M> guide(Rules<B, M> rules, URL model) {
    try {
      return ModelRules.of(
          rules, READ.asMap().computeIfAbsent(model.toString(), it -> read(model)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(model + ": " + e.getMessage(), e);
    }
  }

  private static Evaluation read(URL resource) {
    try (InputStream in = resource.openStream()) {
      TextLines lines = ModelFile.lines(in);
      ModelFile.HEADER.skip(lines);
      return ModelFile.parse(lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
