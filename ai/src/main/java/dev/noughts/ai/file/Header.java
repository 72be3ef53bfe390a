package dev.noughts.ai.file;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.noughts.core.NotationException;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * The first lines of one kind of file: its version, its game and the options. Each refusal is a
 * {@link NotationException}.
 *
 * @param kind what people call such a file
 * @param end the word on the header's last line
 */
public record Header(String kind, int version, String end) {
  public String keyword() {
    return "noughts-" + kind;
  }

  public String format(Settings settings) {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(keyword() + " " + version).add("game " + settings.variant().name());
    for (Option<?> option : settings.variant().options()) {
      settings.get(option).ifPresent(value -> text.add("option " + option.name() + " " + value));
    }
    return text.add(end).toString();
  }

  /** Reads the header of a file of one of these games. */
  public Settings read(TextLines lines, Iterable<? extends Variant> variants) {
    return settings(
        lines,
        name ->
            Streams.stream(variants)
                .filter(variant -> variant.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(
                    () -> new NotationException("There is no game called '" + name + "'")));
  }

  /** Reads the header, and refuses that of another game. */
  public void expect(TextLines lines, Subject wanted) {
    Variant variant = wanted.settings().variant();
    Settings found =
        settings(
            lines,
            name -> {
              if (!name.equalsIgnoreCase(variant.name())) {
                throw otherGame(name, wanted);
              }
              return variant;
            });
    checkSame(new Subject(found, lines.onItsLine(() -> variant.rules(found))), wanted);
  }

  /** Passes over the header of a file that its game has supplied. */
  public void skip(TextLines lines) {
    var unused =
        lines.onItsLine(
            () -> {
              checkVersion(nextWords(lines));
              for (String word = ""; !word.equals(end); ) {
                word = nextWords(lines)[0];
                checkArgument(!word.isEmpty(), "The header has no end");
              }
              return lines;
            });
  }

  public void checkSame(Subject found, Subject wanted) {
    if (!found.isSameAs(wanted)) {
      throw otherGame(found.toString(), wanted);
    }
  }

  private NotationException otherGame(String found, Subject wanted) {
    return new NotationException("The " + kind + " is for " + found + ", not for " + wanted);
  }

  private Settings settings(TextLines lines, Function<String, Variant> variants) {
    return lines.onItsLine(
        () -> {
          checkVersion(nextWords(lines));
          String[] game = nextWords(lines);
          checkArgument(game.length == 2 && game[0].equals("game"), "Expected 'game NAME'");
          Settings settings = Settings.of(variants.apply(game[1]));
          for (String[] line = nextWords(lines); !line[0].equals(end); line = nextWords(lines)) {
            checkArgument(
                line.length == 3 && line[0].equals("option"),
                "Expected 'option NAME VALUE' or '%s'",
                end);
            settings = settings.with(line[1], line[2]);
          }
          return settings;
        });
  }

  private void checkVersion(String[] words) {
    Integer found = words.length == 2 ? Ints.tryParse(words[1]) : null;
    if (!words[0].equals(keyword()) || found == null || found < 1) {
      throw new NotationException(
          "This is not a %s, which starts with '%s %s'".formatted(kind, keyword(), version));
    }
    checkArgument(found <= version, "Format version %s needs a newer Noughts", found);
  }

  private static String[] nextWords(TextLines lines) {
    String[] words = lines.next().split("\\s+", 3);
    words[0] = Ascii.toLowerCase(words[0]);
    return words;
  }
}
