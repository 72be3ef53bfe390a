package dev.noughts.cli.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Value;
import dev.noughts.core.internal.LineReader;
import dev.noughts.variants.ConnectFour;
import example.games.Othello;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.Test;

class LongRunTest {
  private final Othello rules = new Othello(8);
  private final StringWriter err = new StringWriter();

  /** Runs a search until it reports three lines. */
  private Progress progressWithLines() {
    List<Progress> reports = new ArrayList<>();
    var unused =
        Solver.builder(rules)
            .threads(1)
            .onProgress(
                progress -> {
                  if (progress.lines().size() == 3) {
                    reports.add(progress);
                    Thread.currentThread().interrupt();
                  }
                })
            .build()
            .analyze(rules.initialBoard());
    assertTrue(Thread.interrupted());
    return reports.get(0);
  }

  /** Returns a run that has drawn its progress twice. */
  private LongRun redrawn(String terminal) {
    LineReader in = new LineReader(Reader.nullReader());
    PrintWriter out = new PrintWriter(Writer.nullWriter());
    LongRun run =
        new LongRun(
            new Io(in, out, new PrintWriter(err), Map.of("TERM", terminal), true, () -> true));
    Progress progress = progressWithLines();
    while (!err.toString().matches("(?s)(.*Searching){2}.*")) {
      run.show(progress, rules, 2);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
    }
    return run;
  }

  private List<String> screen() {
    ScreenTerminal screen = new ScreenTerminal(80, 24);
    screen.write("$ noughts\r\n" + err);
    return screen.toString().lines().map(String::strip).filter(it -> !it.isEmpty()).toList();
  }

  @Test
  void guessesAreRedrawnInPlaceAndThenErased() {
    try (LongRun run = redrawn("xterm")) {
      assertLinesMatch(
          List.of(
              "$ noughts", "Searching: .*", "Guesses, not proved.*", "\\?1  guess: .*", "\\?2 .*"),
          screen());
      run.clear();
      assertEquals(List.of("$ noughts"), screen());
    }
  }

  @Test
  void aLongSolveNamesTheMovesThatAreSettled() {
    ConnectFour game = ConnectFour.of(6, 7);
    List<String> settled = new ArrayList<>();
    Solver.Builder<ConnectFour.Position, ConnectFour.Drop> builder =
        Solver.builder(game).withoutBook().threads(1);
    builder.onProgress(
        progress -> {
          if (progress.moveValues().containsValue(Set.of(Value.LOSS))) {
            settled.add(Words.settled(game, progress.moveValues()));
            Thread.currentThread().interrupt();
          }
        });
    // X threatens an open three in the bottom row, so most of O's moves lose at once.
    var unused = builder.build().analyze(game.parseBoard("443"));
    assertTrue(Thread.interrupted());
    assertTrue(settled.get(0).matches(".*loss:( [1-7])* [13467].*"), settled.get(0));
  }

  @Test
  void aDumbTerminalGetsOneLineAndNoControlSequence() {
    redrawn("dumb").close();
    assertTrue(err.toString().contains(", best "), err.toString());
    assertFalse(err.toString().contains("\33") || err.toString().contains("\n"));
  }
}
