package dev.noughts.variants.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.primitives.Bytes;
import dev.noughts.core.Ending;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Renju;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.plugins.GomokuVariant;
import dev.noughts.variants.plugins.RenjuVariant;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest {
  private static final List<Variant> VARIANTS = List.of(new GomokuVariant(), new RenjuVariant());
  private static final Variant GOMOKU = VARIANTS.get(0);
  private static final String PSQ =
      "Piskvorky 15x15, 8:8, 0\n8,8,120\n9,7\n1,15,0\nAnn Lee\nb.exe\n-1\n";
  private static final String SGF =
      "(;GM[5]SZ[15]PB[Ann Lee]PW[b.exe]C[a \\] and a \\\\];B[hh](;W[ig];B[ao];)(;W[aa]))";

  // Most of the time of a property goes into building the rules, which is quick for a small board.
  private static final String SMALL_PSQ =
      "Piskvorky 5x5, 3:3, 0\n3,3,120\n4,2\n1,5,0\nAnn Lee\nb.exe\n-1\n0,Standard\n";
  private static final String SMALL_SGF =
      "(;GM[5]SZ[5]CA[UTF-8]PB[Ann Lee]PW[b.exe]C[a \\] and a \\\\];B[cc](;W[db];B[ae];)(;W[aa]))";

  private final List<String> notes = new ArrayList<>();

  private GameRecord<?, ?> parse(String text) {
    return parse(text.getBytes(UTF_8));
  }

  private GameRecord<?, ?> parse(byte[] content) {
    return GameFile.parse(content, VARIANTS).game(0, notes::add);
  }

  private GameRecord<?, ?> through(Format format, GameRecord<?, ?> record) {
    return parse(format.write(record, note -> {}));
  }

  private static <M extends Move> String moves(GameRecord<?, M> record) {
    return record.game().moves().stream().map(record.rules()::formatMove).collect(joining(" "));
  }

  private static GameRecord<?, ?> blank() {
    return GameRecord.start(Settings.of(GOMOKU).with("size", "15"));
  }

  @ParameterizedTest
  @CsvSource({"SGF, RU[Renju]", "PSQ, '2,Renju'"})
  void renjuIsReadAsRenjuUpToAFinalFoul(Format format, String rule) {
    String moves = ";B[fh];W[aa];B[gh];W[ca];B[hi];W[ea];B[hj];W[ga];B[hh]C[oops]";
    GameRecord<?, ?> file = parse("(;RU[4]" + moves + ")");
    assertEquals(8, file.game().moves().size());
    assertLinesMatch(List.of("Move 9, h8: .*two open threes.*read up to that move"), notes);
    assertTrue(file.tree().comment().endsWith("Black lost by it\noops"));
    assertTrue(format.write(file, note -> {}).contains(rule));
    assertEquals(file.game(), through(format, file).game());
    assertEquals(Optional.of(Outcome.SECOND_WINS), through(format, file).outcome());
    assertThrows(NotationException.class, () -> parse("(;RU[renju]" + moves + ";W[oo])"));
  }

  @Test
  void headersAreAsTheirProgramsWriteThem() {
    assertTrue(Format.PSQ.write(parse(SGF), note -> {}).startsWith("Piskvorky 15x15, 0:0, 0\n"));
    assertTrue(Format.SGF.write(parse(PSQ), note -> {}).startsWith("(;FF[4]GM[4]"));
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
            PSQ + "-1,Freestyle\n",
            SGF,
            "From a letter (of sorts):\r\n" + SGF.replace(";", "\r\n ; ") + "\r\n(;B[aa])")) {
      assertEquals(game.game(), parse(text).game(), text);
      assertEquals(game.name(Player.SECOND), parse(text).name(Player.SECOND), text);
    }
    assertEquals("a ] and a \\", parse(SGF).tree().root().comment());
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
    GameRecord<?, ?> file = parse("(;SZ[5]AddBlack[aa:ba]AW[ee];W[cc])");
    assertEquals("XX.../...../...../...../....O", file.game().startingBoard().toString());
    assertEquals(file, through(Format.SGF, file));
    assertEquals(file.game().board(), through(Format.PSQ, file).game().board());
  }

  @Test
  void playThatGoesOnPastASixShowsTheExactRule() {
    String six = "Piskvorky 9x9, 5:5, 0\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";
    assertTrue(parse(six).game().outcome().isPresent());
    assertTrue(parse(six + "5,5\n").format().contains("option exact true"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;B[hh];W[hh])       | Move 2: That square is taken
          (;B[hh];B[ii])       | Move 2: The turns must alternate
          (;B[pp])             | Move 1: The point is off the board
          (;AB[aa][bb][cc])    | The set-up stones: There are 3 X
          (;GM[2]SZ[8];B[fe])  | a game of Othello
          (;GM[1]KM[6.5];B[dd]) | a game of Go
          h8 i9                | name its game
          <a><b></a>           | The XML is damaged
          <game><move>h8 9</move></game> | '9' is not a move
          (;SZ[15:19])         | square board
          (;SZ[52])            | size must be a whole number from 5 to 20
          (;B[hh];W[ii         | The file ends inside the game
          (;CA[Klingon];B[hh]) | unknown character set, 'Klingon'
          (;CA[UTF-16BE];B[hh]) | is not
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
    GameRecord<?, ?> file = parse(PSQ + "0, STANDARD\r\n");
    assertTrue(file.format().contains("option exact true"));
    assertEquals(file, through(Format.PSQ, file));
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
    for (GameRecord<?, ?> file :
        List.<GameRecord<?, ?>>of(parse(text.getBytes(charset)), parse("\uFEFF" + text))) {
      assertEquals(Optional.of(word), file.name(Player.FIRST));
      assertEquals(word, file.tree().parent().orElseThrow().comment());
    }
  }

  @Test
  void onlyTheFirstGamesOwnCaCounts() {
    GameRecord<?, ?> file = parse("(;PB[Renée]C[;CA[Big5\\]];B[hh])(;CA[ISO-8859-1])");
    assertEquals(Optional.of("Renée"), file.name(Player.FIRST));
  }

  @Test
  void aResignationEndsTheGame() {
    for (String rest : List.of("", ";W[aa]")) {
      GameRecord<?, ?> file = parse("(;B[hh];W[ig];B[Resign]" + rest + ")");
      assertEquals("h8 i9", moves(file));
      assertEquals(
          Optional.of(Ending.lossOf(Player.FIRST, Ending.Reason.RESIGNATION)), file.ending());
      assertTrue(Format.SGF.write(file, notes::add).contains("RE[W+R]"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    (;RU[Yamaguchi];B[hh])                           | renju  | h8             |
    (;RU[Soosõrv-8];B[hh])                           | renju  | h8             |
    (;EV[RIF cup];B[hh])                             | renju  | h8             | read as Renju
    (;EV[Drift cup]RU[Swap2];B[hh])                  | gomoku | h8             | read as plain Gomoku
    (;GM[4]SZ[15];QPR[hh,hg,ih];QSLW[ig];B[jh])      | gomoku | h8 h9 i8 i9 j8 |
    (;B[hh]5A[jh][gh];W[ii])                         | gomoku | h8 i7          |
    (;AB[hh]AW[ii]PL[W];W[aa])                       | gomoku | a15            | colours are swapped
    (;RU[Renju]AB[hh]AW[ii]PL[W];W[aa])              | renju  | ''             | only the stones are read
    (;B[hh];W[];B[aa])                               | gomoku | h8             | Move 2: Noughts has no voluntary pass
    (;B[hh];AB[aa];W[bb])                            | gomoku | h8             | set up or removed
    (;B[hh](;W[ii])(;W[hh]))                         | gomoku | h8 i7          | Move 2 of a variation
    (;B[hh](;W[aa]);W[ii])                           | gomoku | h8 i7          |
    (;CA[ASCII]PB[é];B[hh])                          | gomoku | h8             | not in the file's character set
    <game id="1"><move>h8 i9</move></game><game/>    | renju  | h8 i9          |
    Piskvorky 15x15/8,8/a/b/-1/1,Freestyle15_1       | gomoku | h8             |
    Piskvorky 15x15/8,8/a/b/-1/2,Renju2              | renju  | h8             |
    Piskvorky 15x15/8,8/a/b/-1/2,Fastgame            | gomoku | h8             |
    """)
  void ordinaryFilesOpen(String text, String game, String moves, @Nullable String note) {
    GameRecord<?, ?> record = parse(text.startsWith("P") ? text.replace('/', '\n') : text);
    assertEquals(game, record.settings().variant().name());
    assertEquals(moves, moves(record));
    assertLinesMatch(note == null ? List.of() : List.of(".*" + note + ".*"), notes);
    assertEquals(record, through(Format.SGF, record));
  }

  @Test
  void latin1WithoutCaOpens() {
    assertEquals(
        Optional.of("Ren\uFFFD"),
        parse("(;PB[René];B[hh])".getBytes(ISO_8859_1)).name(Player.FIRST));
    assertEquals(1, notes.size());
  }

  @Test
  void psqSaysWhoHasBlackAndWhoWon() {
    GameRecord<?, ?> record = parse("Piskvorky 15x15, 11:11, 1\n8,8,0\na\nb\n-1\n1,Standard15_1\n");
    assertEquals(Optional.of("b"), record.name(Player.FIRST));
    assertEquals(Optional.of(Outcome.FIRST_WINS), record.outcome());
    assertEquals(record, through(Format.PSQ, record));
    GameRecord<?, ?> drawn = parse("(;RU[Renju]RE[0];B[hh])");
    assertEquals(drawn.ending(), through(Format.PSQ, drawn).ending());
    assertEquals(
        Optional.empty(), parse("Piskvorky 15x15, 0:5, 0\n8,8,0\n-1\n0,Renju\n").outcome());
  }

  @Test
  void psqNamesWhatItCannotHold() {
    var unused = Format.PSQ.write(parse(SGF), notes::add);
    assertEquals(List.of("The format psq has no place for the variations, or the comments"), notes);
  }

  @Test
  void aDatabaseGivesEachGameWithItsNamesAndNoEntityIsRead(@TempDir Path folder)
      throws IOException {
    String database =
        """
      <?xml version="1.0"?><database>
      <rule id="2" name="Yamaguchi"/><player id="7" name="Ann" surname="Lee"/>
      <game rule="2"><move>zz</move></game>
      <game rule="2" white="7" bresult="0"><move>h8 i9</move><info>a note</info></game></database>
      """;
    GameFile file = GameFile.parse(database.getBytes(UTF_8), VARIANTS);
    assertEquals(2, file.size());
    assertEquals("? v Ann Lee, W+, 2 moves", file.title(1));
    assertEquals(Optional.of(Outcome.SECOND_WINS), file.game(1, notes::add).outcome());
    Path secret = Files.writeString(folder.resolve("secret"), "h8");
    String entity = "<!DOCTYPE game [<!ENTITY e SYSTEM '%s'>]><game><move>&e;</move></game>";
    assertThrows(NotationException.class, () -> parse(entity.formatted(secret.toUri())));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h8 i9 j10",
        "1. h8 i9\r\n2. J10\r\n",
        "\uFEFFh8,i9,j10",
        "h8i9j10",
        "h 8\ni 9\n\nj 10"
      })
  void aListOfMovesIsAGame(String text) {
    assertEquals(
        "h8 i9 j10",
        moves(
            GameFile.parse(text.getBytes(UTF_8), VARIANTS)
                .game(0, Settings.of(GOMOKU), notes::add)));
  }

  @Test
  void offsetsCountFromTheCentre() {
    for (NotatedRules<?, ?> rules : List.of(Gomoku.ofSize(15), Renju.ofSize(15))) {
      assertEquals(rules.parseBoard("i8 j7 g7"), rules.parseBoard("1,0, 2,1, -1,1"));
      assertThrows(NotationException.class, () -> rules.parseBoard("0,0, 1"));
      assertThrows(NotationException.class, () -> rules.parseBoard("8,0"));
    }
  }

  @Property(seed = "4", tries = 300)
  void aTreeComesBackUnchanged(
      @ForAll @Size(min = 1, max = 8) List<@From("pieces") String> parts, @ForAll long seed) {
    Random random = new Random(seed);
    Settings settings = List.of(FiveRule.values()).get(random.nextInt(3)).settings(5);
    GameRecord<TicTacToe.Position, Cell> blank = FiveRule.typed(GameRecord.start(settings));
    List<MoveNode<TicTacToe.Position, Cell>> nodes = new ArrayList<>(List.of(blank.tree()));
    Supplier<String> text =
        () -> String.join("", parts.subList(random.nextInt(parts.size()), parts.size()));
    for (int step = 0; step < 60; step++) {
      var node = nodes.get(Math.max(0, nodes.size() - 1 - random.nextInt(4)));
      List<Cell> moves = blank.rules().legalMoves(node.game().board());
      int kind = random.nextInt(10);
      if (kind == 0) {
        node.addComment(text.get());
      } else if (kind == 1) {
        node.addProperty(List.of("LB", "5A", "N").get(random.nextInt(3)), text.get());
      } else if (kind == 2 && !moves.isEmpty()) {
        node.setEnding(
            Ending.lossOf(
                random.nextBoolean() ? Player.FIRST : Player.SECOND,
                List.of(Ending.Reason.values()).get(random.nextInt(4))));
      } else if (!moves.isEmpty()) {
        nodes.add(node.child(moves.get(random.nextInt(moves.size()))));
      }
    }
    GameRecord<?, ?> record = blank.withTree(nodes.get(0).end());
    for (Format format : List.of(Format.NOUGHTS, Format.SGF)) {
      GameRecord<?, ?> back = through(format, record);
      assertEquals(record, back);
      assertEquals(describe(nodes.get(0)), describe(back.tree().root()));
    }
    assertEquals(List.of(), notes);
  }

  /** Records are compared by their text, so this guards against what both writings would drop. */
  private static List<Object> describe(MoveNode<?, ?> node) {
    return List.of(
        node.move(),
        node.comment(),
        node.properties(),
        node.ending(),
        node.children().stream().map(GameFileTest::describe).toList());
  }

  @Test
  void nestingHasALimit() {
    assertEquals(blank(), parse("(;".repeat(1000) + ")".repeat(1000)));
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
        "\t",
        "\\u0041",
        "99999999999");
  }

  @Property(seed = "1", tries = 300)
  void namesAndCommentsStayText(@ForAll @Size(max = 8) List<@From("pieces") String> parts) {
    String text = String.join("", parts);
    String escaped = text.replace("\\", "\\\\").replace("]", "\\]");
    GameRecord<?, ?> file = parse("(;SZ[5]PB[" + escaped + "]PW[w];B[cc]C[" + escaped + "];W[dd])");
    assertEquals("...../...../..X../...O./.....", file.game().board().toString());
    assertEquals(file, through(Format.NOUGHTS, file));
    assertEquals(file, through(Format.SGF, file));
    assertEquals(file.game(), through(Format.PSQ, file).game());
    assertEquals(Optional.of("w"), through(Format.PSQ, file).name(Player.SECOND));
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

  private void assertGameOrRefusal(byte[] content) {
    GameRecord<?, ?> file;
    try {
      file = parse(content);
    } catch (NotationException refusal) {
      assertTrue(refusal.getMessage().chars().noneMatch(c -> c == '\n'), refusal.getMessage());
      return;
    }
    assertEquals(file, through(Format.NOUGHTS, file));
  }
}
