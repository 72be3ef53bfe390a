package dev.noughts.cli.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.cli.Run;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.internal.LineReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MenuTest {
  private static Run menu(String answers) {
    return Run.of("", answers, Map.of(), true);
  }

  private static List<String> command(String answers) {
    Io io =
        new Io(
            new LineReader(new StringReader(answers)),
            new PrintWriter(Writer.nullWriter()),
            new PrintWriter(Writer.nullWriter()),
            Map.of(),
            true,
            () -> false);
    return new Menu(io, Catalog.load(Menu.class.getClassLoader(), io)).ask().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      notakto;;;              | play notakto --size 3 --first human --second level:3
      notakto;4X4;;           | play notakto --size 4 --first level:3 --second human
      notakto;4x4;first;21;12 | play notakto --size 4 --first human --second level:12
      notakto;;;Level 7       | play notakto --size 3 --first human --second level:7
      notakto;2;2;hard        | play notakto --size 3 --boards 3 --first hard --second human
      tictactoe;2;;           | play tictactoe --misere --first human --second level:3
      notakto;learn           | learn notakto
      slides;;human           | play slides --first human --second human
      """)
  void enterChoosesAGameThatCanBeWon(String answers, String command) {
    assertEquals(command, String.join(" ", command(answers.replace(';', '\n') + "\n")));
  }

  @Test
  void itSaysWhoWins() {
    menu("notakto\n4x4\nquit\n").assertSucceeds("With best play: Player 2 wins.", "Seat [2]");
    menu("tictactoe\n\nquit\n").assertSucceeds("With best play: a tie.", "need never lose");
  }

  @Test
  void noArgumentsOfferEveryGameOnATerminal() {
    menu("nin\nNIM\nfirst\nhuman\nquit\n")
        .assertSucceeds("  tictactoe ", "  gomoku ", "Did you mean 'nim'?", "1-2-3a");
    Run.of("").assertFails(2, "Usage: noughts");
  }
}
