package dev.noughts.core.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;

/** Makes the summary of a game that does not write its own. */
public final class Summaries {
  private Summaries() {}

  public static Variant.Summary usual(Settings settings) {
    Variant game = settings.variant();
    return new Variant.Summary(
        titleOf(game.name()), game.description() + given(settings, game.options()));
  }

  static String titleOf(String name) {
    return Splitter.on('-')
        .splitToStream(name)
        .map(word -> CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, word))
        .collect(joining(" "));
  }

  /**
   * Returns a sentence on those of the options that are given, since they may overrule a
   * description.
   */
  static String given(Settings settings, List<Option<?>> options) {
    String given =
        options.stream()
            .flatMap(option -> settings.get(option).map(value -> inWords(option, value)).stream())
            .collect(joining("; "));
    return given.isEmpty() ? "" : " Played with " + given + ".";
  }

  private static String inWords(Option<?> option, Object value) {
    return value.equals(true)
        ? option.name() + " (" + CharMatcher.is('.').trimTrailingFrom(option.description()) + ")"
        : value.equals(false) ? "no " + option.name() : option.name() + " " + value;
  }
}
