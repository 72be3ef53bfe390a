package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.noughts.cli.io.Io;
import dev.noughts.core.internal.LineReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What shows only in a process of its own, or on a real file descriptor. */
@DisabledOnOs(OS.WINDOWS)
class MainTest {
  @Test
  void aClosedPipeEndsItQuietlyInAnyLanguage(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path pipe = folder.resolve("pipe");
    new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
    assertEquals("", complaintWhenWritingFails(pipe, "Tubería rota", "play", "tictactoe"));
    assertEquals("", complaintWhenWritingFails(pipe, "Tubería rota", "--help"));
  }

  @Test
  void aFullDiskIsReported(@TempDir Path folder) throws IOException {
    assertEquals(
        "noughts: Cannot write the output: No queda espacio\n",
        complaintWhenWritingFails(folder.resolve("file"), "No queda espacio", "games"));
  }

  private static String complaintWhenWritingFails(Path output, String cause, String... args)
      throws IOException {
    // Opened for reading too, a pipe does not wait for its other end.
    try (RandomAccessFile file = new RandomAccessFile(output.toFile(), "rw")) {
      FileOutputStream failing =
          new FileOutputStream(file.getFD()) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
              throw new IOException(cause);
            }
          };
      StringWriter err = new StringWriter();
      Io io =
          new Io(
              new LineReader(Reader.nullReader()),
              Io.writerTo(failing),
              new PrintWriter(err),
              Map.of(),
              false,
              () -> false);
      assertEquals(1, Main.run(io, args));
      return err.toString();
    }
  }

  @Test
  void theCompletionScriptHasAsciiDigitsInAnyLocale() throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.language=ar",
                "-Duser.country=EG",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "completion")
            .start();
    assertEquals(
        Run.of("completion").out(), new String(process.getInputStream().readAllBytes(), UTF_8));
  }
}
