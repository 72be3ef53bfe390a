package dev.noughts.core;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the text of a {@link GameRecord}, and blames each fault on its line. */
final class RecordParser {
  private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final List<String> KEYWORDS =
      List.of("noughts", "game", "option", "first", "second", "position", "move");

  private record Line(int number, String keyword, String value) {
    static Line of(int number, String text) {
      String keyword = Splitter.on(SPACE).split(text).iterator().next();
      return new Line(
          number, Ascii.toLowerCase(keyword), SPACE.trimFrom(text.substring(keyword.length())));
    }

    NotationException fault(@Nullable String cause) {
      return new NotationException("line " + number + ": " + cause);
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

  RecordParser(String text) {
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      String content = SPACE.trimFrom(line.split("#", 2)[0]);
      if (!content.isEmpty()) {
        lines.add(Line.of(number, content));
      }
    }
  }

  GameRecord<?, ?> parse(Iterable<? extends Variant> variants) {
    checkVersion();
    for (Line line : lines) {
      if (!KEYWORDS.contains(line.keyword)) {
        String word = Ascii.truncate(line.keyword, 30, "...");
        throw line.fault("'" + word + "' is none of " + String.join(", ", KEYWORDS));
      }
    }
    Line gameLine = required("game");
    Settings settings = settings(gameLine.read(name -> find(name, variants)));
    // Options that do not go together show only at the last of them.
    Line blamed = all("option").stream().reduce(gameLine, (earlier, later) -> later);
    return fill(blamed.read(unused -> GameRecord.start(settings)));
  }

  private void checkVersion() {
    Line header = lines.isEmpty() ? new Line(1, "", "") : lines.get(0);
    Integer version = Ints.tryParse(header.value);
    if (!header.keyword.equals("noughts") || version == null || version < 1) {
      throw header.fault("This is not a saved game, which starts with 'noughts 1'");
    }
    if (version > GameRecord.VERSION) {
      throw header.fault("Format version " + version + " needs a newer Noughts");
    }
    required("noughts");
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

  private <B extends Board, M extends Move> GameRecord<B, M> fill(GameRecord<B, M> blank) {
    NotatedRules<B, M> rules = blank.rules();
    GameRecord<B, M> first = required("first").read(who -> blank.withSeat(Player.FIRST, who));
    GameRecord<B, M> both = required("second").read(who -> first.withSeat(Player.SECOND, who));
    GameRecord<B, M> record =
        both.withGame(Game.start(rules, required("position").read(rules::parseBoard)));
    for (Line line : all("move")) {
      record = line.read(record::play);
    }
    return record;
  }

  private Line required(String keyword) {
    List<Line> found = all(keyword);
    if (found.isEmpty()) {
      throw lines.get(lines.size() - 1).fault("The file ends without a '" + keyword + "' line");
    }
    if (found.size() > 1) {
      throw found.get(1).fault("There is already a '" + keyword + "' line");
    }
    return found.get(0);
  }

  private List<Line> all(String keyword) {
    return lines.stream().filter(line -> line.keyword.equals(keyword)).toList();
  }
}
