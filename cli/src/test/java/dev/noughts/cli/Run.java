package dev.noughts.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.noughts.cli.io.Io;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command, in this process. */
public record Run(int status, String out, String err) {
  public static Run of(String command) {
    return of(command, "");
  }

  /**
   * Runs with the tests' own games on the class path. Input is echoed as it is read, as on a
   * terminal.
   */
  public static Run of(String command, String input) {
    return of(command, input, Map.of(), false);
  }

  public static Run of(
      String command, String input, Map<String, String> environment, boolean interactive) {
    return of(
        Splitter.on(' ').omitEmptyStrings().splitToList(command), input, environment, interactive);
  }

  public static Run of(
      List<String> words, String input, Map<String, String> environment, boolean interactive) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    LineReader in =
        new LineReader(
            words.contains("--positions") || words.contains("engine")
                ? new StringReader(input)
                : echoing(input, out));
    Io io =
        new Io(
            in, new PrintWriter(out), new PrintWriter(err), environment, interactive, () -> false);

    ClassLoader context = Thread.currentThread().getContextClassLoader();
    int status = Main.run(io, words.toArray(String[]::new));
    Thread.currentThread().setContextClassLoader(context);
    return new Run(status, out.toString(), err.toString());
  }

  private static Reader echoing(String input, StringWriter out) {
    return new StringReader(input) {
      private int previous;

      @Override
      public int read(char[] into, int offset, int length) throws IOException {
        int character = super.read();
        if (character >= 0 && (previous != '\r' || character != '\n')) {
          out.write(character == '\r' ? '\n' : character);
        }
        previous = character;
        into[offset] = (char) character;
        return character < 0 ? -1 : 1;
      }
    };
  }

  public Run assertSucceeds(String... parts) {
    assertEquals(0, status, err);
    Stream.of(parts).forEach(part -> assertTrue(out.contains(part), part + " is not in:\n" + out));
    return this;
  }

  public void assertFails(int expected, String message) {
    assertEquals(expected, status, out + err);
    assertTrue(err.contains(message) && !err.contains("\tat ") && !err.contains("picocli"), err);
  }
}
