package dev.noughts.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Ascii;
import dev.noughts.testing.Nim;
import dev.noughts.testing.NimVariant;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofFileTest {
  private static final String TEXT =
      """
      noughts-proof 1
      game nim
      option heaps 2
      position 1-2a
      value win
      symmetry false
      lookahead 0
      strategy
      1-2a # 2,1
      0-1a # 2,1
      1-0a # 1,1
      """;

  @TempDir private Path folder;

  private ProofFile<?, ?> read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("in.proof"), text));
  }

  private static ProofFile<?, ?> read(Path file) throws IOException {
    return ProofFile.read(file, List.of(new NimVariant()));
  }

  private String rewritten(String text) throws IOException {
    read(text).write(folder.resolve("out.proof"));
    return Files.readString(folder.resolve("out.proof"));
  }

  private void assertRefused(String message, String text) {
    assertEquals(message, assertThrows(NotationException.class, () -> read(text)).getMessage());
  }

  @Test
  void versionOneReadsHoldsAndIsWrittenAlike() throws IOException {
    assertEquals(Optional.empty(), read(TEXT).proof().firstGap());
    assertEquals(TEXT, rewritten(TEXT));
  }

  @Test
  void whatEditorsDoToTextMakesNoDifference() throws IOException {
    assertEquals(TEXT, rewritten("\uFEFF# Mine\r\n" + TEXT.replace("\n", " \r\n\r\n\t")));
    assertEquals(
        TEXT, rewritten(Ascii.toUpperCase(TEXT).replace(" # ", "#").replace('\n', '\r').strip()));
  }

  @Test
  void theNameDecidesOnGzip() throws IOException {
    Path file = folder.resolve("nim.proof.gz");
    read(TEXT).write(file);
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      assertEquals(TEXT, new String(in.readAllBytes(), UTF_8));
    }
    assertEquals(read(TEXT).proof().moves(), read(file).proof().moves());
  }

  @Test
  void aWriteThatFailsHalfwayLeavesTheOldFile() throws IOException {
    Nim faulty =
        new Nim(false, List.of(1)) {
          @Override
          public String formatMove(Take move) {
            throw new IllegalStateException("Broken");
          }
        };
    Nim.Heaps start = faulty.initialBoard();
    ProofFile<?, ?> proof =
        ProofFile.of(
            Settings.of(new NimVariant()),
            Proof.of(faulty, start, Value.WIN, Map.of(start, new Nim.Take(0, 1))));
    Path file = Files.writeString(folder.resolve("old.proof"), TEXT);
    assertThrows(IllegalStateException.class, () -> proof.write(file));
    assertEquals(TEXT, Files.readString(file));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Test
  void damageIsBlamedOnItsLine() {
    assertRefused(
        "line 1: This is not a proof, which starts with 'noughts-proof 1'", "noughts 1\n");
    assertRefused("line 1: This is not a proof, which starts with 'noughts-proof 1'", "");
    assertRefused(
        "line 1: Format version 2 needs a newer Noughts", TEXT.replace("proof 1", "proof 2"));
    assertRefused(
        "line 2: There is no game called 'go'; name its source file or plug-in too",
        TEXT.replace("nim", "go"));
    assertRefused(
        "line 5: value must be win, draw or loss, not 'unknown'", TEXT.replace("win", "unknown"));
    assertRefused(
        "line 7: lookahead must be a whole number from 0 to 9, not '10'",
        TEXT.replace("ahead 0", "ahead 10"));
    assertRefused(
        "line 7: The file ends without a 'strategy' line",
        TEXT.substring(0, TEXT.indexOf("strategy")));
    assertRefused("line 12: Expected a position, then #, then a move", TEXT + "1-1a");
    assertRefused("line 13: This position already has a line", TEXT + "\n1-2a # 1,1");
    assertRefused("line 12: Expected heaps and a turn, such as 1-3-5a", TEXT + "x # 1,1");
    assertRefused(
        "line 12: The line is longer than 100,000 characters", TEXT + "x".repeat(100_001));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pipe.gz", "pipe"})
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void gzipIsReadFromAPipeToItsLastMember(String name) throws IOException, InterruptedException {
    Path file = folder.resolve("members");
    for (String line : TEXT.lines().toList()) {
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file, CREATE, APPEND))) {
        out.write((line + "\n").getBytes(UTF_8));
      }
    }
    Path pipe = folder.resolve(name);
    new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
    new ProcessBuilder("sh", "-c", "cat \"$0\" >\"$1\"", file.toString(), pipe.toString()).start();
    assertEquals(read(TEXT).proof().moves(), read(pipe).proof().moves());
  }

  @Test
  void textThatIsNotUtf8IsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("latin"), "# Renée\n" + TEXT, ISO_8859_1);
    assertEquals(
        "The file is not UTF-8; save it again as UTF-8",
        assertThrows(NotationException.class, () -> read(file)).getMessage());
  }
}
