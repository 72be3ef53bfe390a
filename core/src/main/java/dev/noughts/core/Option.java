package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A choice that a {@link Variant} offers, written {@code --name} on the command line. Immutable.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
  private final String name;
  private final String description;
  private final boolean flag;
  private final List<String> choices;
  private final Function<String, Optional<T>> parser;
  private final String expected;

  private Option(
      String name,
      String description,
      boolean flag,
      List<String> choices,
      Function<String, Optional<T>> parser,
      String expected) {
    checkArgument(
        name.matches("[a-z][a-z0-9-]*"),
        "An option's name is lower-case letters, digits and hyphens, not '%s'",
        name);
    this.name = name;
    this.description = checkNotNull(description);
    this.flag = flag;
    this.choices = choices;
    this.parser = parser;
    this.expected = expected;
  }

  /** Returns an option that takes a whole number from {@code min} to {@code max}. */
  public static Option<Integer> integer(String name, String description, int min, int max) {
    checkArgument(min <= max, "No number is from %s to %s", min, max);
    return new Option<>(
        name,
        description,
        false,
        List.of(),
        text -> Optional.ofNullable(Ints.tryParse(text)).filter(n -> min <= n && n <= max),
        "a whole number from " + min + " to " + max);
  }

  /** Returns an option that is on when it is named. As text it is {@code true} or {@code false}. */
  public static Option<Boolean> flag(String name, String description) {
    return new Option<>(
        name,
        description,
        true,
        List.of(),
        text -> Stream.of(true, false).filter(b -> text.equalsIgnoreCase(b.toString())).findAny(),
        "true or false");
  }

  /** Returns an option that takes one line of text without {@code #}, for the variant to read. */
  public static Option<String> text(String name, String description) {
    return new Option<>(
        name,
        description,
        false,
        List.of(),
        text -> Optional.of(text).filter(line -> line.matches("[^#\\r\\n]+")),
        "one line of text without #");
  }

  /** Returns an option that takes one of these words, in any letter case. */
  public static Option<String> choice(String name, String description, List<String> words) {
    checkArgument(!words.isEmpty(), "%s has nothing to choose from", name);
    List<String> choices = List.copyOf(words);
    return new Option<>(
        name,
        description,
        false,
        choices,
        text -> choices.stream().filter(text::equalsIgnoreCase).findFirst(),
        String.join(" or ", choices));
  }

  /** Returns the words of a {@link #choice}, and for any other option none. */
  public List<String> choices() {
    return choices;
  }

  /** Returns the name, without dashes. */
  public String name() {
    return name;
  }

  /** Returns the help text, which should mention the range and the default. */
  public String description() {
    return description;
  }

  /** Returns whether naming the option is enough, with no value after it. */
  public boolean isFlag() {
    return flag;
  }

  T parse(String text) {
    return parser
        .apply(text.strip())
        .orElseThrow(
            () -> new NotationException(name + " must be " + expected + ", not '" + text + "'"));
  }

  @Override
  public String toString() {
    return name;
  }
}
