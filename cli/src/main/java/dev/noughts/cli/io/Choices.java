package dev.noughts.cli.io;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;

/** Reads one of a few names, and helps with one that is mistyped. */
public final class Choices {
  private Choices() {}

  /** Returns the choice whose {@code toString} is {@code text}, in any letter case. */
  public static <T> Optional<T> find(String text, T[] choices) {
    return Stream.of(choices)
        .filter(it -> it.toString().equalsIgnoreCase(text.strip()))
        .findFirst();
  }

  /**
   * Returns the choice that {@link #find} finds.
   *
   * @throws IllegalArgumentException if there is none, with advice
   */
  public static <T> T require(String kind, String text, T[] choices) {
    return find(text, choices)
        .orElseThrow(() -> new IllegalArgumentException(unknown(kind, text, List.of(choices))));
  }

  /** Returns the error message for {@code text}, with the nearest choice if one is near. */
  public static String unknown(String kind, String text, Collection<?> choices) {
    String typed = text.toLowerCase(Locale.ROOT);
    List<String> names =
        choices.stream().map(it -> it.toString().toLowerCase(Locale.ROOT)).toList();
    String advice =
        names.stream()
            .min(Comparator.comparingInt(name -> distance(typed, name)))
            .filter(name -> distance(typed, name) <= Math.max(2, name.length() / 3))
            .map(name -> "Did you mean '" + name + "'?")
            .orElse("Choose from: " + String.join(", ", names));
    return "Unknown " + kind + " '" + text + "'. " + advice;
  }

  private static int distance(String typed, String name) {
    return typed.length() > 1 && name.startsWith(typed) ? 0 : Levenshtein.distance(typed, name);
  }
}
