package dev.noughts.cli.command;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherFilesTest {
  private static final String SGF = "(;SZ[5]PB[Ann Lee];B[cc];W[bb])";

  @TempDir private Path folder;

  @Test
  void anotherProgramsGameIsReadAndNeverWrittenOver() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), SGF);
    Path copy = folder.resolve("copy.noughts");
    Run.of("review " + file + " --time 10ms").assertSucceeds("Player 1: Ann Lee", "b4");
    Run.of("convert " + file + " --to PSQ")
        .assertSucceeds("Piskvorky 5x5", "3,3,0\n2,2,0\nAnn Lee");
    Run.of("resume " + file + " --second random", "a1\nsave " + file + "\nquit\n")
        .assertSucceeds("Player 2 plays");
    Run.of("resume " + file + " --save " + file).assertFails(2, "game.sgf");
    Run.of("resume " + file + " --save " + copy, "quit\n").assertSucceeds();
    assertEquals(SGF, Files.readString(file));
    Run.of("convert " + copy + " --to sgf").assertSucceeds("PB[Ann Lee]", ";B[cc]\n;W[bb])");
  }

  @Test
  void onlyGomokuHasTheOtherFormats() throws IOException {
    Path file = folder.resolve("game.noughts");
    Run.of("play tictactoe --save " + file, "quit\n").assertSucceeds();
    assertEquals(Files.readString(file), Run.of("convert " + file + " --to noughts").out());
    Run.of("convert " + file + " --to sgf").assertFails(2, "holds only the built-in gomoku");
  }

  @Test
  void aPositionSetsTheSizeUnlessOneIsGiven() {
    Run.of("solve tictactoe --position ..../..../..../....").assertSucceeds("draw");
    Run.of("solve notakto --position X../...+.../...").assertSucceeds("Best move");
    Run.of("solve connect-four --position ..../..../..../X...").assertSucceeds("Player 2");
    Run.of("count gomoku --depth 1 --json --position ...../...../...../...../.....")
        .assertSucceeds(":25}");
    Run.of("solve tictactoe --size 3 --position ..../..../..../....").assertFails(2, "has 4 rows");
    Run.of("solve tictactoe --position X........").assertFails(2, "has 1 row");
  }

  @Test
  void aFileOfPositionsMayHaveCommentsAndSeveralSizes() {
    Run run =
        Run.of("solve tictactoe --json --positions -", "# Two\n../..  # small\n.../.../...\n");
    assertEquals(2, run.assertSucceeds("\"win\",\"plies\":3", "\"draw\"").out().lines().count());
  }

  @Test
  void aFileFromPowerShellIsRefusedWithThatCause() throws IOException {
    Path file = Files.writeString(folder.resolve("16"), "\uFEFF.../.../...\r\n", UTF_16LE);
    Run.of("solve tictactoe --positions " + file).assertFails(2, "not UTF-8");
    Run.of("match tictactoe --first easy --second easy --openings " + file)
        .assertFails(2, "not UTF-8");
  }

  @Test
  void aBatchGoesOnPastALineThatIsNoText() {
    Run run = Run.of("solve tictactoe --positions -", "\uFFFD\0\nXX./OO./...\n");
    run.assertFails(2, "line 1: U+FFFD");
    assertTrue(run.out().contains("win in 1"), run.out());
  }

  @Test
  void slipsThatAreHardToSeeAreNamed() {
    Run.of("solve tictactoe --position OX./.O./...").assertFails(2, "swap the marks: XO./.X./...");
    Run.of("solve tictactoe --position XXX/OO./O..").assertFails(2, "swap the marks: OOO/XX./X..");
    Run.of("solve tictactoe --position \u0425../.../...")
        .assertFails(2, "U+0425 (CYRILLIC CAPITAL LETTER HA)");
    Run.of("solve gomoku --position h8\u200Bi9").assertFails(2, "U+200B (ZERO WIDTH SPACE)");
  }

  @Test
  void thePictureInTheManualIsTheProductsOwn() throws IOException {
    Path file = folder.resolve("picture.svg");
    Run.of("analyze tictactoe --position X../.../..O --svg " + file).assertSucceeds("Picture: ");
    assertEquals(Files.readAllLines(Path.of("../docs/analysis.svg")), Files.readAllLines(file));
  }

  @Test
  void aPictureShowsTheMovesThatNoOneSquareCan() throws IOException {
    Path file = folder.resolve("picture.svg");
    Run.of("analyze morris --position XO./OX./XO.@X --svg " + file).assertSucceeds();
    assertTrue(Files.readString(file).contains(">2,2-1,3: "));
    Run.of("analyze nim --svg " + file).assertFails(2, "this game has none");
    Run.of("analyze morris --positions - --svg " + file).assertFails(2, "one position");
  }

  @Test
  void aSeatThatCannotPlayIsBlamedOnItsOwnLine() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("game"),
            "noughts 2\ngame morris\nfirst-name Ann\nfirst ann\nsecond best\nposition .../.../...");
    Run.of("resume " + file).assertFails(2, "line 4: Unknown player");
  }

  @Test
  void aSlipInAPositionIsNotTakenForAWrongSize() {
    Run.of("solve tictactoe --position X.../..../...../....").assertFails(2, "Row 3 has 5 squares");
    Run.of("solve notakto --position X../.Q./...").assertFails(2, "'Q' is no mark");
    Run.of("solve notakto --position X../.../...+X./..").assertFails(2, "2 rows, but needs 3");
  }

  @Test
  void aReviewEndsWithTheResignation() throws IOException {
    Path file = Files.writeString(folder.resolve("game.sgf"), "(;SZ[5];B[cc];W[resign])");
    Run.of("review " + file + " --time 1ms").assertSucceeds("Player 2 resigns. Player 1 wins!");
  }

  @Test
  void anOldPictureIsReplacedInOneStepAndNotWrittenInto() throws IOException {
    Path file = Files.writeString(folder.resolve("picture.svg"), "<svg/>");
    Path oldContent = Files.createLink(folder.resolve("link"), file);
    Run.of("analyze tictactoe --svg " + file).assertSucceeds();
    assertEquals("<svg/>", Files.readString(oldContent));
    assertTrue(Files.readString(file).contains("</svg>"));
  }
}
