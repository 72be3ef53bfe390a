package dev.noughts.core.internal;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Rules;
import dev.noughts.core.Variant;
import dev.noughts.core.search.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Tells whether the book or the model that a game ships was made for the rules that name it. */
public final class ShippedFiles {
  private ShippedFiles() {}

  /** Returns what is wrong, if a file with this header was made for other rules. */
  public static Optional<String> misfit(FileKind kind, Header header, NotatedRules<?, ?> rules) {
    Optional<String> fingerprint = header.optional("rules").map(LineReader.Line::text);
    String game = header.required("game").text();
    if (fingerprint.isPresent()) {
      return Optional.of("it was made for rules of " + game + " that behave differently")
          .filter(unused -> !fingerprint.get().equalsIgnoreCase(Fingerprint.of(rules)));
    } else if (kind == FileKind.MODEL
        && rules.learningFeatures().filter(Features::servesAllOptions).isPresent()) {
      return Optional.empty();
    }
    // With no fingerprint, only the game's variant can tell what the header's options mean.
    Optional<String> misfit = Optional.empty();
    for (Variant variant : variantsBeside(rules, header)) {
      try {
        GameRecord<?, ?> named = header.game(List.of(variant));
        if (named.rules().equals(rules)
            || Fingerprint.of(named.rules()).equals(Fingerprint.of(rules))) {
          return Optional.empty();
        }
        misfit =
            Optional.of("it was made for " + Subject.of(named) + ", which behaves differently");
      } catch (NotationException e) {
        misfit = Optional.of("its header does not suit " + game + ": " + e.getMessage());
      }
    }
    return misfit;
  }

  private static List<Variant> variantsBeside(Rules<?, ?> rules, Header header) {
    List<Variant> found = new ArrayList<>();
    try {
      for (Variant variant : ServiceLoader.load(Variant.class, rules.getClass().getClassLoader())) {
        if (header.isOf(variant)) {
          found.add(variant);
        }
      }
    } catch (ServiceConfigurationError e) {
      // Another game's faulty provider must not stop this one.
    }
    return found;
  }
}
