package dev.noughts.ai.book;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads a book's bytes once, header first. Each refusal is a {@link NotationException}. */
public final class BookReader {
  private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private final byte[] content;
  private int next;
  private int lineNumber;
  private int intactBytes;

  public BookReader(byte[] content) {
    this.content = content;
  }

  /**
   * Returns the game and options of the header.
   *
   * @param variants finds a game by its name, or throws {@link IllegalArgumentException}
   */
  public Settings settings(Function<String, Variant> variants) {
    return onItsLine(
        () -> {
          checkVersion();
          String[] game = nextWords();
          checkArgument(game.length == 2 && game[0].equals("game"), "Expected 'game NAME'");
          Settings settings = Settings.of(variants.apply(game[1]));
          for (String[] line = nextWords();
              !line[0].equals(BookText.END_OF_HEADER);
              line = nextWords()) {
            checkArgument(
                line.length == 3 && line[0].equals("option"),
                "Expected 'option NAME VALUE' or 'entries'");
            settings = settings.with(line[1], line[2]);
          }
          intactBytes = next;
          return settings;
        });
  }

  /** Reads the header, and refuses that of another game. */
  void expectHeaderOf(Subject wanted) {
    Variant variant = wanted.settings().variant();
    Settings found =
        settings(
            name -> {
              if (!name.equalsIgnoreCase(variant.name())) {
                throw Subject.otherGame(name, wanted);
              }
              return variant;
            });
    new Subject(found, onItsLine(() -> variant.rules(found))).checkIs(wanted);
  }

  /** Passes over the header of a book that its game has supplied. */
  void skipHeader() {
    intactBytes =
        onItsLine(
            () -> {
              checkVersion();
              while (!nextWords()[0].equals(BookText.END_OF_HEADER)) {
                checkArgument(next < content.length, "The header has no end");
              }
              return next;
            });
  }

  private void checkVersion() {
    String[] words = nextWords();
    Integer version = words.length == 2 ? Ints.tryParse(words[1]) : null;
    if (!words[0].equals(BookText.KEYWORD) || version == null || version < 1) {
      throw new NotationException("This is not a book, which starts with 'noughts-book 1'");
    }
    checkArgument(version <= BookText.VERSION, "Format version %s needs a newer Noughts", version);
  }

  /** Reads what follows the header. A last entry that a crash has torn is left out. */
  public <B extends Board, M extends Move> Entries<B, M> entries(NotatedRules<B, M> rules) {
    Entries<B, M> entries = new Entries<>(rules);
    return onItsLine(
        () -> {
          for (String line = nextLine(); !line.isEmpty(); line = nextLine()) {
            if (content[next - 1] != '\n' && !BookText.isIntact(line)) {
              break;
            }
            entries.add(BookText.parse(rules, line));
            intactBytes = next;
          }
          return entries;
        });
  }

  /** Returns how many bytes lie before the end of the last whole entry. */
  int intactBytes() {
    return intactBytes;
  }

  private String[] nextWords() {
    String[] words = nextLine().split("\\s+", 3);
    words[0] = Ascii.toLowerCase(words[0]);
    return words;
  }

  /** Returns the next line that is not blank, or an empty one at the end. */
  private String nextLine() {
    String line = "";
    while (line.isEmpty() && next < content.length) {
      int start = next;
      while (next < content.length && content[next++] != '\n') {}
      lineNumber++;
      line = SPACE.trimFrom(new String(content, start, next - start, UTF_8));
    }
    return line;
  }

  private <T> T onItsLine(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new NotationException("line " + Math.max(1, lineNumber) + ": " + e.getMessage());
    }
  }
}
