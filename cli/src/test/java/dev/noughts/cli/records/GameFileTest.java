package dev.noughts.cli.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.primitives.Bytes;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.records.Format;
import dev.noughts.variants.records.GameFile;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFileTest {
  private static final Catalog CATALOG = Catalog.load(Catalog.class.getClassLoader(), Io.system());
  private static final Variant GOMOKU = CATALOG.find("gomoku").orElseThrow();
  private static final String PSQ =
      "Piskvorky 15x15, 8:8, 0\n8,8,120\n9,7\n1,15,0\nAnn Lee\nb.exe\n-1\n";
  private static final String SGF =
      "(;GM[5]SZ[15]PB[Ann Lee]PW[b.exe]C[a \\] and a \\\\];B[hh](;W[ig];B[ao];)(;W[aa]))";

  // Most of the time of a property goes into building the rules, which is quick for a small board.
  private static final String SMALL_PSQ =
      "Piskvorky 5x5, 3:3, 0\n3,3,120\n4,2\n1,5,0\nAnn Lee\nb.exe\n-1\n0,Standard\n";
  private static final String SMALL_SGF =
      "(;GM[5]SZ[5]CA[UTF-8]PB[Ann Lee]PW[b.exe]C[a \\] and a \\\\];B[cc](;W[db];B[ae];)(;W[aa]))";

  private static GameFile parse(String text) {
    return parse(text.getBytes(UTF_8));
  }

  private static GameFile parse(byte[] content) {
    return GameFile.parse(content, CATALOG.all(), Optional.empty(), note -> {});
  }

  private static GameFile through(Format format, GameFile file) {
    return parse(file.write(format, note -> {}));
  }

  private static GameRecord<?, ?> blank() {
    return GameRecord.start(Settings.of(GOMOKU).with("size", "15"));
  }

  @ParameterizedTest
  @CsvSource({"SGF, RU[Renju]", "PSQ, '0,Renju'"})
  void renjuIsReadAsRenjuUpToAFinalFoul(Format format, String rule) {
    String moves = ";B[fh];W[aa];B[gh];W[ca];B[hi];W[ea];B[hj];W[ga];B[hh]C[oops]";
    List<String> notes = new ArrayList<>();
    GameFile file =
        GameFile.parse(
            ("(;RU[4]" + moves + ")").getBytes(UTF_8), CATALOG.all(), Optional.empty(), notes::add);
    assertEquals(8, file.record().game().moves().size());
    assertLinesMatch(List.of("Move 9: .*two open threes.*read up to that move"), notes);
    assertEquals(Map.of(8, notes.get(0) + "\noops"), file.comments());
    assertTrue(file.write(format, note -> {}).contains(rule));
    assertEquals(file.record(), through(format, file).record());
    assertThrows(NotationException.class, () -> parse("(;RU[renju]" + moves + ";W[oo])"));
  }

  @Test
  void headersAreAsTheirProgramsWriteThem() {
    assertTrue(parse(SGF).write(Format.PSQ, note -> {}).startsWith("Piskvorky 15x15, 0:0, 0\n"));
    assertTrue(parse(PSQ).write(Format.SGF, note -> {}).startsWith("(;FF[4]GM[4]"));
  }

  @Test
  void bothFormatsGiveTheGameHoweverTheyAreSaved() {
    GameRecord<?, ?> game =
        blank()
            .play("h8")
            .play("i9")
            .play("a1")
            .withName(Player.FIRST, "Ann Lee")
            .withName(Player.SECOND, "b.exe");
    for (String text :
        List.of(
            PSQ,
            "\uFEFF" + PSQ.replace("\n", " \r\n\r\n"),
            PSQ.replace(",", ", ").replace("Piskvorky", "PISKVORKY"),
            PSQ.replace("9,7", "9,7,10,").replace("120", "120;;"),
            PSQ + "1,Freestyle\n",
            SGF,
            "From a letter (of sorts):\r\n" + SGF.replace(";", "\r\n ; ") + "\r\n(;B[aa])")) {
      assertEquals(game, parse(text).record(), text);
    }
    assertEquals(Map.of(0, "a ] and a \\"), parse(SGF).comments());
  }

  @Test
  void anEmptyFileIsNotBlamedOnOneFormat() {
    for (String text : List.of("", "\uFEFF \r\n")) {
      assertEquals(
          "The file is empty",
          assertThrows(NotationException.class, () -> parse(text)).getMessage());
    }
  }

  @Test
  void setUpStonesMakeTheStartingPosition() {
    GameFile file = parse("(;SZ[5]AddBlack[aa:ba]AW[ee];W[cc])");
    assertEquals("XX.../...../...../...../....O", file.record().game().startingBoard().toString());
    assertEquals(file.record(), through(Format.SGF, file).record());
    assertEquals(file.record().game().board(), through(Format.PSQ, file).record().game().board());
  }

  @Test
  void playThatGoesOnPastASixShowsTheExactRule() {
    String six = "Piskvorky 9x9, 5:5, 0\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";
    assertTrue(parse(six).record().game().outcome().isPresent());
    assertTrue(parse(six + "5,5\n").record().format().contains("option exact true"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;B[hh];W[hh])       | Move 2: That square is taken
          (;B[hh];B[ii])       | Move 2: Black moves first
          (;B[hh];W[])         | Move 2: Gomoku has no pass
          (;B[pp])             | Move 1: The point is off the board
          (;B[hh];AB[aa])      | set up or removed after move 1
          (;AB[aa][bb][cc])    | The set-up stones: There are 3 X
          (;SZ[15:19])         | square board
          (;SZ[52])            | size must be a whole number from 5 to 20
          (;B[hh];W[ii         | The file ends inside the game
          (;CA[Klingon];B[hh]) | unknown character set, 'Klingon'
          (;CA[UTF-16BE];B[hh]) | is not
          (;CA[ASCII]PB[é])    | The file is not US-ASCII
          Piskvorky 15x20, 1:1 | square board
          """)
  void aFaultIsNamed(String text, String cause) {
    String message = assertThrows(NotationException.class, () -> parse(text)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8,8,0//9,x9,1,1/7,7,0  | line 4: '9,x9,1,1' is not a move
          8,8,0/oops/7,7,0       | line 3: 'oops' is not a move
          8,8,0/-1/7,7,0         | line 3: '-1' is not a move
          8,8,0/9,9,1.5/a/b      | line 3: '9,9,1.5' is not a move
          "8",8/"9",9/"7",7      | line 4: '"7",7' is not a move
          8,8,0/a/b/-1/2,Caro    | line 6: Noughts does not play the rule 'Caro'
          """)
  void noLineOfAPsqFileIsSilentlyDropped(String lines, String cause) {
    String text = "Piskvorky 15x15, 8:8, 0\n" + lines.replace('/', '\n');
    String message = assertThrows(NotationException.class, () -> parse(text)).getMessage();
    assertTrue(message.startsWith(cause), message);
  }

  @Test
  void theLastLineOfAPsqFileMayNameTheExactRule() {
    GameFile file = parse(PSQ + "0, STANDARD\r\n");
    assertTrue(file.record().format().contains("option exact true"));
    assertEquals(file.record(), through(Format.PSQ, file).record());
  }

  /** In the first three, a character's second byte is a backslash, and another's a bracket. */
  @ParameterizedTest
  @CsvSource({
    "Shift_JIS, Shift_JIS, 評可能",
    "Big5, big5, 也成功",
    "GBK, GBK, 乚乗",
    "ISO-8859-1, Latin-1, Renée",
    "UTF-8, '', 可能"
  })
  void sgfIsDecodedAsItsCaSays(Charset charset, String declared, String word) {
    String text = "(;PB[%1$s]CA[%2$s];B[hh]C[%1$s];W[ig])".formatted(word, declared);
    for (GameFile file : List.of(parse(text.getBytes(charset)), parse("\uFEFF" + text))) {
      assertEquals(blank().play("h8").play("i9").withName(Player.FIRST, word), file.record());
      assertEquals(Map.of(1, word), file.comments());
    }
  }

  @Test
  void onlyTheFirstGamesOwnCaCounts() {
    GameFile file = parse("(;PB[Renée]C[;CA[Big5\\]];B[hh])(;CA[ISO-8859-1])");
    assertEquals(Optional.of("Renée"), file.record().name(Player.FIRST));
  }

  @Test
  void aResignationEndsTheGame() {
    for (String rest : List.of("", ";W[aa]")) {
      GameFile file = parse("(;B[hh];W[ig];B[Resign]" + rest + ")");
      assertEquals(blank().play("h8").play("i9"), file.record());
      assertEquals(Optional.of(Player.FIRST), file.resigned());
      assertEquals(Map.of(2, "Black resigns"), through(Format.SGF, file).comments());
    }
  }

  @Test
  void nestingHasALimit() {
    assertEquals(blank(), parse("(;".repeat(1000) + ")".repeat(1000)).record());
    String message =
        assertThrows(NotationException.class, () -> parse("(;".repeat(400_000))).getMessage();
    assertTrue(message.contains("more than 1,000 deep"), message);
  }

  @Provide
  Arbitrary<String> pieces() {
    return Arbitraries.of(
        "(",
        ")",
        ";",
        "[",
        "]",
        "\\",
        "\n",
        "\r",
        "#",
        " ",
        ":",
        ",",
        "1",
        "9,9",
        "-1",
        "B",
        "W[",
        "AB[",
        "SZ[",
        "RU[",
        "hh]",
        "zz",
        "move a1",
        "\u001b",
        "\u2028",
        "é",
        "\uD83D",
        "\uFEFF",
        "99999999999");
  }

  @Property(seed = "1", tries = 300)
  void namesAndCommentsStayText(@ForAll @Size(max = 8) List<@From("pieces") String> parts) {
    String text = String.join("", parts);
    String escaped = text.replace("\\", "\\\\").replace("]", "\\]");
    GameFile file = parse("(;SZ[5]PB[" + escaped + "]PW[w];B[cc]C[" + escaped + "];W[dd])");
    assertEquals("...../...../..X../...O./.....", file.record().game().board().toString());
    assertEquals(file.record(), through(Format.NOUGHTS, file).record());
    assertEquals(file.record(), through(Format.SGF, file).record());
    assertEquals(file.record().game(), through(Format.PSQ, file).record().game());
    assertEquals(Optional.of("w"), through(Format.PSQ, file).record().name(Player.SECOND));
  }

  @Property(seed = "2", tries = 1000)
  void damageGivesAGameOrOurOwnError(
      @ForAll @Size(max = 5) List<@From("pieces") String> parts, @ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(random.nextBoolean() ? SMALL_SGF : SMALL_PSQ);
    for (String part : parts) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), part);
    }
    assertGameOrRefusal(text.toString().getBytes(UTF_8));
  }

  @Property(seed = "3", tries = 300)
  void soDoAnyBytes(@ForAll byte[] bytes) {
    for (String start : List.of("", "(;", "(;CA[Big5]C[", "Piskvorky 5x5\n", "noughts 2\n")) {
      assertGameOrRefusal(Bytes.concat(start.getBytes(UTF_8), bytes));
    }
  }

  private static void assertGameOrRefusal(byte[] content) {
    GameFile file;
    try {
      file = parse(content);
    } catch (NotationException refusal) {
      assertTrue(refusal.getMessage().chars().noneMatch(c -> c == '\n'), refusal.getMessage());
      return;
    }
    assertEquals(file.record(), through(Format.NOUGHTS, file).record());
  }
}
