package dev.noughts.cli.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.cli.Run;
import dev.noughts.cli.io.Io;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BrainTest {
  private static final String POINT = "[0-9]+,[0-9]+";

  /** Sends commands that are split by {@code ;}. */
  private static List<String> replies(String commands) {
    String input = ("INFO max_node 300;" + commands).replace(";", "\r\n");
    return Run.of("engine --threads 1", input).assertSucceeds().out().lines().toList();
  }

  @Test
  void everyCommandGetsItsReplyHoweverItIsTyped() {
    assertLinesMatch(
        List.of("name=\"Noughts\", version=\"0.*\"", "OK", POINT, "OK", POINT, "OK", POINT),
        replies(
            "about;;INFO folder C:\\x y;INFO rule;start 20;BEGIN;RESTART; turn 19, 19 ;"
                + "TAKEBACK 19,19;TURN 19,19;END;ABOUT"));
  }

  @Test
  void aBadCommandIsExplainedAndChangesNothing() {
    assertLinesMatch(
        List.of(
            "ERROR .*START first",
            "ERROR .*START first",
            "ERROR .*from 5 to 20.*",
            "ERROR 'x' is not a size",
            "OK",
            "UNKNOWN .*DANCE",
            "ERROR 7,0 is off the board",
            "ERROR 'h8' is not a point.*",
            "ERROR There is no stone on 1,1",
            "ERROR 1,1 is taken",
            "ERROR '1,1,3' is not a stone.*",
            "ERROR There is no rule 8.*",
            POINT,
            "ERROR 1,1 is taken"),
        replies(
            "BEGIN;BOARD;1,1,1;DONE;START 21;START x;START 7;DANCE;TURN 7,0;TURN h8;"
                + "TAKEBACK 1,1;BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,3;DONE;"
                + "INFO rule 8;TURN 1,1;INFO rule 0;TURN 1,1;TURN 1,1"));
  }

  @Test
  void aBoardInAnyOrderAndWithAnyCountsIsPlayedForTheRightSide() {
    String ownFour = "3,0,1;0,0,1;2,0,1;1,0,1;";
    String theirFour = "6,3,2;6,0,2;6,2,2;6,1,2;";
    assertEquals(
        List.of("OK", "4,0", "4,0", "4,0", "6,4", "ERROR The game is over"),
        replies(
            "START 7;"
                + ("BOARD;" + theirFour + ownFour + "DONE;")
                + ("BOARD;" + ownFour + "3,5,2;" + theirFour + "DONE;")
                + ("BOARD;" + ownFour + "DONE;")
                + ("BOARD;" + theirFour + "DONE;")
                + ("BOARD;" + theirFour + "6,4,2;DONE")));
  }

  @Test
  void aBoardTooCrowdedToEvenOutStillGetsItsBlock() {
    StringBuilder board = new StringBuilder("START 5;BOARD;");
    for (Point point : Point.all(5)) {
      board.append(point.y() == 4 || point.y() == (point.x() + 1) % 4 ? "" : point + ",2;");
    }
    assertLinesMatch(List.of("OK", "(1,2|2,3|3,0|0,4|4,4)"), replies(board + "DONE"));
  }

  @Test
  void underTheExactRuleASixIsNoWin() {
    String board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;6,6,2;6,5,2;6,4,2;6,3,2;0,5,2;DONE;";
    assertEquals(List.of("OK", "3,0", "6,2"), replies("START 7;" + board + "INFO rule 1;" + board));
  }

  @Test
  void inRenjuAForbiddenWinIsListedAndNotPlayed() {
    String board = "YXBOARD;0,7,1;0,0,2;1,7,1;2,0,2;2,7,1;4,0,2;4,7,1;6,0,2;5,7,1;8,0,2;DONE;";
    assertLinesMatch(
        List.of("OK", "FORBID .", "FORBID 0307.", ">> messages >>", "(?!3,7)" + POINT, "FORBID ."),
        replies(
            "START 15;" + board + "YXSHOWFORBID;INFO rule 4;YXSHOWFORBID;YXNBEST 1;YXSHOWFORBID"));
  }

  @Test
  void anAnalysisBoardGetsItsBestLines() {
    String line = " depth [0-9]+ \\| evaluation [0-9]+% \\| line " + POINT + ".*";
    List<String> replies =
        replies(
            "START 15 9;START 15 15;INFO max_node 5000;YXBOARD;2,2,2;DONE;YXSTOP;YXNBEST 2;YXNBEST 0");
    assertEquals(List.of("ERROR The board must be square", "OK"), replies.subList(0, 2));
    assertLinesMatch(
        List.of("MESSAGE \\(1\\)" + line, "MESSAGE \\(2\\)" + line, POINT, "ERROR YXNBEST takes.*"),
        replies.subList(replies.size() - 4, replies.size()));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Else it thinks for days.
  void aStopEndsTheSearchWithAMoveAndTheEngineGoesOn() {
    assertLinesMatch(
        List.of("OK", POINT, "OK"),
        replies("INFO max_node 0;INFO timeout_turn 999999999;START 15;TURN 7,7;YXSTOP;RESTART"));
  }

  @Test
  void itPlacesAndChoosesInSwap2() {
    assertLinesMatch(
        List.of(
            "OK",
            POINT + " " + POINT + " " + POINT,
            "SWAP",
            POINT,
            POINT,
            "SWAP",
            "ERROR .*0, 3 or 5.*"),
        replies(
            "START 15;INFO max_node 5000;SWAP2BOARD;DONE;SWAP2BOARD;7,7;0,0;7,8;DONE;TURN 9,9;"
                + "SWAP2BOARD;0,0,2;7,7,1;14,0,2;DONE;SWAP2BOARD;7,7;0,0;7,8;0,14;8,7;DONE;SWAP2BOARD;1,1;DONE"));
  }

  @Test
  void anEndlessLineEndsTheEngine() {
    Run.of("engine", "x".repeat(1_000_001)).assertFails(2, "longer than 1,000,000");
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Else it thinks for days.
  void anEndDuringASearchStopsItWithoutAWord() {
    String before = "INFO timeout_turn 999999999\nSTART 15\nTURN 7,7\n";
    CountDownLatch searching = new CountDownLatch(1);
    StringWriter out = new StringWriter();
    StringReader in =
        new StringReader(before + "END\n") {
          private int count;

          @Override
          public int read() throws IOException {
            if (count++ == before.length()) {
              Uninterruptibles.awaitUninterruptibly(searching);
            }
            return super.read();
          }
        };
    Io io =
        new Io(
            new LineReader(in),
            new PrintWriter(out),
            new PrintWriter(out),
            Map.of(),
            false,
            () -> false);
    Thread engine = Thread.currentThread();
    // After OK the engine reads the clock twice to take TURN, and next to plan its search.
    int[] readings = {0};
    new Brain(
            io,
            1,
            () -> {
              if (Thread.currentThread() != engine) {
                return 1000;
              } else if (!out.toString().isEmpty() && ++readings[0] > 2) {
                searching.countDown();
              }
              return 0;
            })
        .run();
    assertEquals(List.of("OK"), out.toString().lines().toList());
  }

  @Test
  void aDepthLimitEndsTheSearchWhateverTheTime() {
    List<String> replies =
        replies(
            "INFO max_node 0;INFO timeout_turn 999999999;INFO max_depth 3;START 15 15;TURN 7,7;TURN 0,0");
    assertTrue(replies.stream().anyMatch(it -> it.contains("depth 3 ")), replies::toString);
    assertTrue(
        replies.stream().noneMatch(it -> it.matches(".*depth ([4-9]|[0-9]{2}) .*")),
        replies::toString);
  }

  @Test
  void nothingIsClaimedOfAPositionWithImaginaryStones() {
    assertLinesMatch(List.of("OK", POINT), replies("START 15 15;BOARD;7,7,1;7,8,1;7,9,1;DONE"));
  }

  @Test
  void crossesWithNoAllowedPointGetAnErrorAndNoMoveOfNoughts() {
    StringBuilder board = new StringBuilder("INFO rule 4;START 6;BOARD;");
    String marks = "OXOOXXOOOX.OOOOXXOXOOXXOXX.XXXXXOOXO";
    for (int i = 0; i < marks.length(); i++) {
      board.append(
          marks.charAt(i) == '.'
              ? ""
              : "%s,%s,%s;".formatted(i % 6, i / 6, marks.charAt(i) == 'X' ? 1 : 2));
    }
    assertLinesMatch(List.of("OK", "ERROR .*no pass"), replies(board + "DONE"));
  }
}
