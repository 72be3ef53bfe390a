package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongInputTest {
  private static final String LONGEST = "z".repeat(1_000_000);

  @Test
  void aLineOverTheLimitEndsABatchOrAGame() {
    String input = "\n" + LONGEST + "z\nX../.../...\n";
    String cause = "The line is longer than 1,000,000 characters";
    assertEquals(
        new Run(2, "{\"position\":\"\",\"error\":\"line 2: " + cause + "\"}\n", ""),
        Run.of("solve tictactoe --positions - --json", input));
    Run.of("play tictactoe", input).assertFails(2, cause);
    Run.of("", input, Map.of(), true).assertFails(2, cause);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anEndlessFileIsRefused() {
    Run.of("solve tictactoe --positions /dev/zero").assertFails(2, "line 1: The line is longer");
    Run.of("review /dev/zero").assertFails(2, "over 100 MB");
  }

  @Test
  void aBatchGoesOnPastALineAtTheLimitAndEchoesLittleOfIt() {
    Run run = Run.of("solve tictactoe --positions - --json", LONGEST + "\nX../.../...\n");
    assertTrue(run.out().contains("\"draw\"") && run.out().length() < 2000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      play nim                       | LONG      | is not a legal move
      play nim                       | save LONG | Cannot save
      ''                             | LONG      | Choose from
      solve LONG                     | ''        | Choose from
      solve nim --position LONG      | ''        | Expected heaps
      solve nim --heaps LONG         | ''        | must be a whole number
      """)
  void aMessageKeepsItsCauseButNotAHugeInput(String command, String input, String cause) {
    String huge = "z".repeat(5000);
    String typed = input.replace("LONG", huge) + "\n";
    Run run = Run.of(command.replace("LONG", huge), typed, Map.of(), true);
    String said = run.out().replaceFirst(typed, "") + run.err();
    assertTrue(said.contains(cause) && said.length() < 3000, said);
  }
}
