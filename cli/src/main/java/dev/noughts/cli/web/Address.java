package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import com.google.common.primitives.Ints;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.LineReader;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The part of the page's address after {@code #}, such as {@code game=gomoku&--size=9&moves=e5;f6}.
 * People bookmark it, so every later release must read it.
 *
 * @param fields still escaped, since {@link MoveText} has separators of its own
 */
record Address(Map<String, String> fields) {
  private static final int MAX_LENGTH = 1_000_000;
  private static final String OPTION_PREFIX = "--";
  private static final Escaper ESCAPER = new PercentEscaper("-._~,/:@+", false);

  static Address parse(String text) {
    checkLength(text);
    Map<String, String> fields = new LinkedHashMap<>();
    for (String field : Splitter.on('&').omitEmptyStrings().trimResults().split(text)) {
      List<String> parts = Splitter.on('=').limit(2).trimResults().splitToList(field);
      fields.put(parts.get(0).toLowerCase(Locale.ROOT), parts.size() == 1 ? "true" : parts.get(1));
    }
    return new Address(fields);
  }

  static Address of(Settings settings) {
    Address address = new Address(Map.of()).with("game", settings.variant().name());
    for (Option<?> option : settings.variant().options()) {
      String value = settings.get(option).map(Object::toString).orElse("");
      address = address.with(OPTION_PREFIX + option.name(), value);
    }
    return address;
  }

  /** Returns this address with one more field, unless its value is empty. */
  Address with(String key, String value) {
    return withEscaped(key, escape(value));
  }

  Address withEscaped(String key, String value) {
    Map<String, String> more = new LinkedHashMap<>(fields);
    more.compute(key, (same, old) -> value.isEmpty() ? null : value);
    return new Address(more);
  }

  Optional<String> get(String key) {
    return Optional.ofNullable(fields.get(key)).map(Address::unescape).map(LineReader::trim);
  }

  String getEscaped(String key) {
    return fields.getOrDefault(key, "");
  }

  /** Returns the item of a list whose number a field gives, where the first has {@code first}. */
  <T> Optional<T> item(String key, int first, List<T> items, Consumer<String> omitted) {
    return read(
        key,
        text -> {
          Integer number = Ints.tryParse(text);
          checkArgument(
              number != null && first <= number && number - first < items.size(),
              "This game has no '%s=%s'",
              key,
              text);
          return items.get(requireNonNull(number) - first);
        },
        omitted);
  }

  /** Returns the game and its options, or refuses the first option that is wrong. */
  Settings strictSettings(Catalog catalog) {
    return settings(
        catalog,
        fault -> {
          throw new IllegalArgumentException(fault);
        });
  }

  /**
   * Returns the game and its options, with the size of the position if they give none.
   *
   * @param omitted hears why each option is left out
   */
  Settings settings(Catalog catalog, Consumer<String> omitted) {
    String name = get("game").orElse("");
    Variant variant =
        catalog
            .find(name)
            .orElseThrow(
                () -> new IllegalArgumentException(Choices.unknown("game", name, catalog.names())));
    Settings settings = Settings.of(variant);
    for (String key : Sets.filter(fields.keySet(), it -> it.startsWith(OPTION_PREFIX))) {
      Settings before = settings;
      settings =
          read(key, value -> before.with(key.substring(OPTION_PREFIX.length()), value), omitted)
              .orElse(before);
    }
    Settings given = settings;
    // A position that is wrong is named when it is read.
    return playable(
        read("position", it -> variant.settingsToFit(it, given), fault -> {}).orElse(given),
        omitted);
  }

  /** Of options that do not go together, it drops the last one without which the rest do. */
  private static Settings playable(Settings settings, Consumer<String> omitted) {
    Optional<String> fault = faultOf(settings);
    fault.ifPresent(omitted);
    return fault.isEmpty()
        ? settings
        : Lists.reverse(settings.variant().options()).stream()
            .map(option -> settings.without(option.name()))
            .filter(fewer -> faultOf(fewer).isEmpty())
            .findFirst()
            .orElse(Settings.of(settings.variant()));
  }

  private static Optional<String> faultOf(Settings settings) {
    try {
      var unused = settings.variant().rules(settings);
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** Returns what a field means, or nothing if it is absent or refused. */
  <T> Optional<T> read(String key, Function<String, T> meaning, Consumer<String> omitted) {
    try {
      return get(key).map(meaning);
    } catch (IllegalArgumentException e) {
      omitted.accept(key + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  static String escape(String text) {
    return ESCAPER.escape(text);
  }

  static String unescape(String text) {
    try {
      // A plus is part of many positions, and stands for a space only in forms.
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("The address has a % without two hex digits", e);
    }
  }

  private static String checkLength(String text) {
    checkArgument(
        text.length() <= MAX_LENGTH, "The game needs over 1,000,000 characters of address");
    return text;
  }

  String format() {
    return checkLength(
        fields.entrySet().stream()
            .map(it -> it.getKey() + "=" + it.getValue())
            .collect(joining("&")));
  }
}
