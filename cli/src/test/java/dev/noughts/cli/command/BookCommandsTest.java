package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Book;
import dev.noughts.cli.Main;
import dev.noughts.cli.Run;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Settings;
import dev.noughts.testing.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookCommandsTest {
  private static final String RELEASED = "src/test/resources/dev/noughts/cli/version-1.book";

  @TempDir Path folder;

  @Test
  void aBookOfVersion1HoldsAndAnswersWithoutASearch() {
    Run.of("verify " + RELEASED)
        .assertSucceeds("Game: tictactoe --size 4 --line 3", "The book holds");
    Run.of("solve tictactoe --rows 4 --cols 4 --line 3 --json --book " + RELEASED)
        .assertSucceeds("\"value\":\"win\",\"plies\":5", "\"nodes\":0");
  }

  @Test
  void theFingerprintOfABookOfVersion2StillMatches() {
    Run.of("verify " + RELEASED.replace("-1", "-2")).assertSucceeds("The book holds");
  }

  @Test
  void keptResultsServeTheNextRunAndMerge() {
    Path one = folder.resolve("one");
    Path other = folder.resolve("other");
    Path all = folder.resolve("all");
    Run.of("solve morris --position XO./.X./O..@X --keep " + one).assertSucceeds();
    Run.of("analyze morris --keep " + other).assertSucceeds();
    Run.of("book morris --out %s --merge %s --merge %s".formatted(all, one, other))
        .assertSucceeds("of them new");
    Run.of("book morris --out %s --merge %s".formatted(all, one)).assertSucceeds(", 0 of them new");
    Run.of("verify --json " + all)
        .assertSucceeds("{\"valid\":true,\"game\":\"morris\",\"entries\":");
  }

  @Test
  void aBookIsMadeAndPlayedBy() {
    Path file = folder.resolve("book");
    Run.of("book tictactoe --plies 1 --out " + file).assertSucceeds("entries");
    Run.of("match tictactoe --first best --second best --games 2 --book " + file).assertSucceeds();
    Run.of("solve tictactoe --position X../.../... --json --book " + file)
        .assertSucceeds("\"draw\"", "\"nodes\":0");
  }

  @Test
  void theShippedBookCanBeTurnedOff() {
    Run.of("solve connect-four").assertSucceeds("win in 41");
    Run.of("solve connect-four --no-book --time 10ms").assertSucceeds("not proved");
  }

  @Test
  void aFileThatIsNotThisGamesBookIsRefusedAndLeftAlone() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes"), "shopping\n");
    Run.of("solve morris --keep " + notes).assertFails(2, "This is not a book");
    assertEquals("shopping\n", Files.readString(notes));
    Run.of("play morris --book " + RELEASED)
        .assertFails(2, "is for tictactoe --size 4 --line 3, not for morris");
    Run.of("solve morris --book " + folder.resolve("none")).assertFails(2, "No such file");
    Run.of("solve morris --keep " + folder).assertFails(2, "It is a folder");
    Run.of("book morris").assertFails(2, "--out FILE");
  }

  @Test
  void aSecondProcessCannotKeepResultsInABookInUse() throws IOException, InterruptedException {
    Path file = folder.resolve("book");
    Catalog catalog = Catalog.load(Catalog.class.getClassLoader(), Io.system());
    try (Book<?, ?> book =
        Book.keep(file, GameRecord.start(Settings.of(catalog.find("morris").orElseThrow())))) {
      // Reading it here must not free the lock.
      assertEquals(book.size(), Book.read(file, catalog.all()).size());
      Jvm other = Jvm.run(List.of(), Main.class, "solve", "morris", "--keep", file.toString());
      assertEquals(1, other.status());
      assertTrue(other.output().contains("Another solver is adding to this book"), other.output());
    }
  }

  @Test
  void aBookTooLargeForTheBudgetIsRefused() throws IOException, InterruptedException {
    Jvm run =
        Jvm.run(
            List.of("-Xmx32m", "-Dnoughts.heapPercent=1"),
            Main.class,
            "verify",
            "../variants/src/main/resources/dev/noughts/variants/books/connect-four.book");
    assertEquals(1, run.status());
    assertTrue(
        run.output().matches("noughts: The book is too large: .*raise the heap.*"), run.output());
  }

  @Test
  void aBookOfVersion1IsWrittenAgainWholeWhenItIsKept() throws IOException {
    Path file = Files.copy(Path.of(RELEASED), folder.resolve("book"));
    Run.of("solve tictactoe --size 4 --line 3 --keep " + file).assertSucceeds("win in 5");
    List<String> old = Files.readAllLines(Path.of(RELEASED));
    assertEquals("noughts-book 2", Files.readAllLines(file).get(0));
    assertTrue(Files.readAllLines(file).containsAll(old.subList(1, old.size())));
  }
}
