package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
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
  <T> Optional<T> item(String key, int first, List<T> items) {
    return get(key)
        .map(
            text -> {
              Integer number = Ints.tryParse(text);
              if (number == null || number < first || number - first >= items.size()) {
                throw new IllegalArgumentException("This game has no '" + key + "=" + text + "'");
              }
              return items.get(number - first);
            });
  }

  /** Returns the game and its options, with the size of the position if they give none. */
  Settings settings(Catalog catalog) {
    String name = get("game").orElse("");
    Variant variant =
        catalog
            .find(name)
            .orElseThrow(
                () -> new IllegalArgumentException(Choices.unknown("game", name, catalog.names())));
    Settings settings = Settings.of(variant);
    for (String key : fields.keySet()) {
      // An edit of a one-file game may have taken an option away.
      boolean gone =
          catalog.edits(variant.name()).orElse(0) > 0
              && variant.options().stream().noneMatch(it -> key.equals(OPTION_PREFIX + it.name()));
      if (key.startsWith(OPTION_PREFIX) && !gone) {
        settings = settings.with(key.substring(OPTION_PREFIX.length()), get(key).orElseThrow());
      }
    }
    Optional<String> position = get("position");
    return position.isPresent() ? variant.settingsToFit(position.get(), settings) : settings;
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
