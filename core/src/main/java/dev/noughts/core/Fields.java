package dev.noughts.core;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The lines of a saved game or of a proof's header: each a keyword and its value. */
final class Fields {
  static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  record Line(int number, String keyword, String value) {
    static Line of(int number, String text) {
      String keyword = Splitter.on(SPACE).split(text).iterator().next();
      return new Line(
          number, Ascii.toLowerCase(keyword), SPACE.trimFrom(text.substring(keyword.length())));
    }

    NotationException fault(@Nullable String cause) {
      return Fields.fault(number, cause);
    }

    <T> T read(Function<String, T> reader) {
      try {
        return reader.apply(value);
      } catch (IllegalArgumentException e) {
        throw fault(e.getMessage());
      }
    }
  }

  private final List<Line> lines = new ArrayList<>();

  static NotationException fault(int line, @Nullable String cause) {
    return new NotationException("line " + line + ": " + cause);
  }

  /**
   * Adds a line, unless it is blank or a comment. A player's name takes the whole rest of its line,
   * and so may hold a #.
   */
  void add(int number, String line) {
    String content = SPACE.trimFrom(line.split("#", 2)[0]);
    if (!content.isEmpty()) {
      Line plain = Line.of(number, content);
      lines.add(plain.keyword.endsWith("-name") ? Line.of(number, SPACE.trimFrom(line)) : plain);
    }
  }

  int size() {
    return lines.size();
  }

  /** Checks that there are only these keywords, and that the first of them gives the version. */
  void check(String kind, int newestVersion, List<String> keywords) {
    Line header = lines.isEmpty() ? new Line(1, "", "") : lines.get(0);
    Integer version = Ints.tryParse(header.value);
    if (!header.keyword.equals(keywords.get(0)) || version == null || version < 1) {
      throw header.fault("This is not " + kind + ", which starts with '" + keywords.get(0) + " 1'");
    }
    if (version > newestVersion) {
      throw header.fault("Format version " + version + " needs a newer Noughts");
    }
    required(header.keyword);
    for (Line line : lines) {
      if (!keywords.contains(line.keyword)) {
        String word = Ascii.truncate(line.keyword, 30, "...");
        throw line.fault("'" + word + "' is none of " + String.join(", ", keywords));
      }
    }
  }

  /** Returns a new game of the variant and options that are named. */
  GameRecord<?, ?> game(Iterable<? extends Variant> variants) {
    Line gameLine = required("game");
    Settings settings = settings(gameLine.read(name -> find(name, variants)));
    // A conflict between options is found only when all are read, so the last one is blamed.
    Line blamed = all("option").stream().reduce(gameLine, (earlier, later) -> later);
    return blamed.read(unused -> GameRecord.start(settings));
  }

  private static Variant find(String name, Iterable<? extends Variant> variants) {
    for (Variant variant : variants) {
      if (variant.name().equalsIgnoreCase(name)) {
        return variant;
      }
    }
    throw new NotationException("There is no game called '" + name + "'");
  }

  private Settings settings(Variant variant) {
    Settings settings = Settings.of(variant);
    for (Line line : all("option")) {
      Line option = Line.of(line.number, line.value);
      Settings before = settings;
      if (before.values().containsKey(option.keyword)) {
        throw line.fault("The option " + option.keyword + " is given twice");
      }
      settings = option.read(value -> before.with(option.keyword, value));
    }
    return settings;
  }

  Line required(String keyword) {
    List<Line> found = all(keyword);
    if (found.isEmpty()) {
      throw lines.get(lines.size() - 1).fault("The file ends without a '" + keyword + "' line");
    }
    if (found.size() > 1) {
      throw found.get(1).fault("There is already a '" + keyword + "' line");
    }
    return found.get(0);
  }

  List<Line> all(String keyword) {
    return lines.stream().filter(line -> line.keyword.equals(keyword)).toList();
  }
}
