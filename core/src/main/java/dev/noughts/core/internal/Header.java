package dev.noughts.core.internal;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The lines with which each of our files starts, each a keyword and its value. The first gives the
 * kind and the version, and the next ones the game. Each refusal is a {@link NotationException}.
 */
public final class Header {
  private static final int MAX_LINES_BEFORE_END = 1_000;
  private static final int MAX_LINES = 2_000_000;

  /**
   * A line that has a keyword.
   *
   * @param comments what follows each {@code #} from this line up to the next keyword. The first
   *     field also has those before it
   */
  public record Field(String keyword, LineReader.Line value, List<String> comments) {
    static Field of(long number, String text) {
      String keyword = Splitter.on(LineReader.SPACE).split(text).iterator().next();
      return new Field(
          Ascii.toLowerCase(keyword),
          new LineReader.Line(number, LineReader.trim(text.substring(keyword.length()))),
          new ArrayList<>());
    }
  }

  private final FileKind kind;
  private final List<Field> fields = new ArrayList<>();
  private List<String> comments = new ArrayList<>();

  private Header(FileKind kind) {
    this.kind = kind;
  }

  /** Returns the first lines of a file, to which its own keywords can be added. */
  public static StringJoiner start(FileKind kind, int version, Settings settings) {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(kind.keyword + " " + version).add("game " + settings.variant().name());
    settings.variant().options().stream()
        .sorted(Comparator.comparing(Option::name))
        .forEach(it -> settings.get(it).ifPresent(value -> text.add("option " + it + " " + value)));
    return text;
  }

  /** Reads the header, and leaves {@code lines} just after it. */
  public static Header read(FileKind kind, LineReader lines) throws IOException {
    Header header = new Header(kind);
    for (var line = lines.nextFilled(); line.isPresent(); line = lines.nextFilled()) {
      if (header.add(line.get())) {
        break;
      }
    }
    header.check();
    return header;
  }

  /** Adds a line, and returns whether that ends the header. */
  private boolean add(LineReader.Line line) {
    if (line.number() > MAX_LINES) {
      throw line.fault("A " + kind + " has at most 2,000,000 lines");
    }
    String[] parts = line.text().split("#", 2);
    Field field = Field.of(line.number(), LineReader.trim(parts[0]));
    // A player's name takes the whole rest of its line, and so may hold a #.
    boolean isName = field.keyword.endsWith("-name");
    if (!field.keyword.isEmpty()) {
      field = isName ? Field.of(line.number(), line.text()) : field;
      if (fields.isEmpty()) {
        field.comments.addAll(comments);
      }
      fields.add(field);
      comments = field.comments;
    }
    if (parts.length > 1 && !isName) {
      comments.add(parts[1]);
    }
    return !kind.end.isEmpty()
        && (field.keyword.equals(kind.end) || fields.size() == MAX_LINES_BEFORE_END);
  }

  public List<Field> fields() {
    return fields;
  }

  private void check() {
    Field first = fields.isEmpty() ? Field.of(1, "") : fields.get(0);
    Integer version = Ints.tryParse(first.value.text());
    if (!first.keyword.equals(kind.keyword) || version == null || version < 1) {
      throw first.value.fault(
          "This is not a %s, which starts with '%s 1'".formatted(kind, kind.keyword));
    } else if (version > kind.newestVersion) {
      throw first.value.fault("Format version " + version + " needs a newer Noughts");
    }
    required(kind.keyword);
    for (Field field : fields) {
      if (!kind.keywords.contains(field.keyword)) {
        String word = Ascii.truncate(field.keyword, 30, "...");
        throw field.value.fault("'" + word + "' is none of " + String.join(", ", kind.keywords));
      }
    }
    if (!kind.end.isEmpty()) {
      required(kind.end);
    }
  }

  public int version() {
    return required(kind.keyword).read(Integer::parseInt);
  }

  public boolean isOf(Variant variant) {
    return variant.name().equalsIgnoreCase(required("game").text());
  }

  /** Returns a new game of the variant and options that are named. */
  public GameRecord<?, ?> game(Iterable<? extends Variant> variants) {
    LineReader.Line name = required("game");
    Variant variant =
        Streams.stream(variants)
            .filter(this::isOf)
            .findFirst()
            .orElseThrow(
                () ->
                    name.fault(
                        "There is no game called '"
                            + name.text()
                            + "'; name its source file or plug-in too"));
    Settings settings = settings(variant);
    // A conflict between options is found only when all are read, so the last one is blamed.
    return all("option").stream()
        .reduce(name, (earlier, later) -> later)
        .read(unused -> GameRecord.start(settings));
  }

  /** Refuses the header of another game. */
  public void expect(Subject wanted) {
    Variant variant = wanted.settings().variant();
    if (!isOf(variant)) {
      throw wanted.refusal(kind, required("game").text());
    }
    wanted.expect(kind, Subject.of(game(List.of(variant))));
  }

  private Settings settings(Variant variant) {
    Settings settings = Settings.of(variant);
    Set<String> given = new HashSet<>();
    for (LineReader.Line line : all("option")) {
      Field option = Field.of(line.number(), line.text());
      if (!given.add(option.keyword)) {
        throw line.fault("The option " + option.keyword + " is given twice");
      }
      Settings before = settings;
      settings = option.value.read(value -> before.with(option.keyword, value));
    }
    return settings;
  }

  /** Returns the value of a keyword that must stand exactly once. */
  public LineReader.Line required(String keyword) {
    return optional(keyword)
        .orElseThrow(
            () ->
                fields
                    .get(fields.size() - 1)
                    .value
                    .fault("The file ends without a '" + keyword + "' line"));
  }

  /** Returns the value of a keyword that may stand once. */
  public Optional<LineReader.Line> optional(String keyword) {
    List<LineReader.Line> found = all(keyword);
    if (found.size() > 1) {
      throw found.get(1).fault("There is already a '" + keyword + "' line");
    }
    return found.stream().findFirst();
  }

  public List<LineReader.Line> all(String keyword) {
    return fields.stream().filter(it -> it.keyword.equals(keyword)).map(Field::value).toList();
  }
}
