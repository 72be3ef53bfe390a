package dev.noughts.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Ascii;
import dev.noughts.testing.Nim;
import dev.noughts.testing.NimVariant;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameRecordTest {
  private static final List<Variant> VARIANTS = List.of(new NimVariant());
  private static final String TEXT =
      """
      noughts 1
      game nim
      option heaps 2
      option misere true
      first human
      second best
      position 1-2a
      move 2,1
      move 1,1
      """;

  private static GameRecord<?, ?> parse(String text) {
    return GameRecord.parse(text, VARIANTS);
  }

  @Test
  void writesWhatItReads(@TempDir Path folder) throws IOException {
    GameRecord<?, ?> record = parse(TEXT);
    assertEquals(TEXT, record.format());
    assertEquals("best", record.seat(Player.SECOND));
    assertEquals(2, record.game().moves().size());
    Path file = Files.writeString(folder.resolve("game"), "noughts 1");
    record.write(file);
    assertEquals(record, GameRecord.read(file, VARIANTS));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Test
  void takesNoGameUnderOtherRules() {
    assertThrows(
        IllegalArgumentException.class,
        () -> withGameOf(parse(TEXT), new Nim(false, List.of(1, 2))));
  }

  @SuppressWarnings("unchecked") // Both are Nim.
  private static void withGameOf(GameRecord<?, ?> record, Nim rules) {
    ((GameRecord<Nim.Heaps, Nim.Take>) record).withGame(Game.start(rules));
  }

  @Test
  void readsTextThatWentThroughAnEditor() {
    String edited =
        "\uFEFF\r\n"
            + Ascii.toUpperCase(TEXT)
                .replace(" ", " \t")
                .replace(",", " ")
                .replace("\n", "  \r\n\r\n");
    assertEquals(parse(TEXT), parse(edited));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          noughts 1   | noughts 4      | line 1: Format version 4 needs a newer Noughts
          noughts 1   | hello          | line 1: This is not a saved game
          game nim    | game chess     | line 2: There is no game called 'chess'
          heaps 2     | heaps 99       | line 3: heaps must be a whole number from 1 to 9, not '99'
          heaps 2     | piles 2        | line 3: nim has no option 'piles'
          misere true | heaps 3        | line 4: The option heaps is given twice
          first human | second human   | line 9: The file ends without a 'first' line
          second best | first best     | line 6: There is already a 'first' line
          1-2a        | nonsense       | line 7: Expected heaps
          move 1,1    | move 1,2       | line 9: '1,2' is not a legal move
          move 1,1    | variation      | line 9: The file ends inside a variation
          move 2,1    | variation      | line 8: A variation follows the move
          move 1,1    | end            | line 9: There is no variation to end
          move 1,1    | result lost    | line 9: A result is draw, or
          move 1,1    | mvoe 1,1       | line 9: 'mvoe' is none of
          """)
  void namesTheLineAndTheCause(String good, String bad, String message) {
    String actual =
        assertThrows(NotationException.class, () -> parse(TEXT.replace(good, bad))).getMessage();
    assertTrue(actual.startsWith(message), actual);
  }

  @Test
  void refusesAFileOverTheLimit(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("large");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(100_000_001);
    }
    String message =
        assertThrows(NotationException.class, () -> GameRecord.read(file, VARIANTS)).getMessage();
    assertTrue(message.contains("over 100 MB"), message);
  }

  @Test
  void aPersonsCommentsSurviveAMove() {
    String edited = "# mine\n" + TEXT.replace("move 2,1", "move 2,1 # why?\n#\n#  because");
    assertEquals(
        TEXT.replace("move 2,1", "# mine\nmove 2,1\n# why?\n#\n#  because") + "move 2,1\n",
        parse(edited).play("2,1").format());
  }

  /** This text is format 3 as it was released, and must open in every later release. */
  @Test
  void format3HoldsATreeAndAnEnding() {
    String text =
        """
      noughts 3
      game nim
      option heaps 2
      first human
      second best
      position 1-2a
      property DT 2024 \\u0023\\u000A1
      move 2,1
      current
      variation
        move 1,1
        move 2,1
        variation
          move 2,2
        end
      end
      move 1,1
      result second-wins resignation
      """;
    GameRecord<?, ?> record = parse(text);
    assertEquals(text, record.format());
    assertEquals(1, record.game().moves().size());
    assertEquals(Map.of("DT", List.of("2024 #\n1")), record.tree().root().properties());
    assertEquals(
        Optional.of(Ending.lossOf(Player.FIRST, Ending.Reason.RESIGNATION)),
        record.tree().end().ending());
    record.tree().remove();
    assertEquals(text, record.format());
  }

  @Test
  void writesThroughALinkAndNeverOverAFolder(@TempDir Path folder) throws IOException {
    Path real = Files.writeString(folder.resolve("real"), "noughts 1");
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    parse(TEXT).write(link);
    assertEquals(TEXT, Files.readString(real));
    assertThrows(IOException.class, () -> parse(TEXT).write(folder));
  }

  @Test
  void writesThroughDanglingLinksButNotRoundALoop(@TempDir Path folder) throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Files.createSymbolicLink(inner.resolve("hop"), Path.of("real"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("inner/hop"));
    parse(TEXT).write(link);
    assertEquals(TEXT, Files.readString(inner.resolve("real")));
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThrows(IOException.class, () -> parse(TEXT).write(loop));
  }

  /** It is JDK 21 whose streams would seek. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void readsAPipe(@TempDir Path folder) throws IOException, InterruptedException {
    Path pipe = folder.resolve("pipe");
    new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
    new ProcessBuilder("sh", "-c", "printf %s \"$0\" >\"$1\"", TEXT, pipe.toString()).start();
    assertEquals(parse(TEXT), GameRecord.read(pipe, VARIANTS));
  }

  @Property(seed = "1")
  void anyDamageGivesARecordOrOurOwnError(
      @ForAll @IntRange(max = 120) int at,
      @ForAll @IntRange(max = 12) int cut,
      @ForAll String noise) {
    int start = Math.min(at, TEXT.length());
    String text =
        TEXT.substring(0, start) + noise + TEXT.substring(Math.min(start + cut, TEXT.length()));
    try {
      GameRecord<?, ?> record = parse(text);
      assertEquals(record, parse(record.format()));
    } catch (NotationException e) {
      assertTrue(e.getMessage().startsWith("line "), e.getMessage());
    }
  }
}
