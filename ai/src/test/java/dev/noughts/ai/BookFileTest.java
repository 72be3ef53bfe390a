package dev.noughts.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import example.games.HexVariant;
import example.games.KalahVariant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookFileTest {
  private static final List<Variant> VARIANTS = List.of(new HexVariant(), new KalahVariant());
  private static final GameRecord<?, ?> HEX = hex(2);

  @TempDir Path folder;

  private static GameRecord<?, ?> hex(int size) {
    return GameRecord.start(Settings.of(VARIANTS.get(0)).with("size", String.valueOf(size)));
  }

  private static String line(String fact) {
    return "%08x %s\n".formatted(Hashing.crc32().hashString(fact, UTF_8).asInt(), fact);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static <B extends Board, M extends Move> void solveInto(Book<B, M> book) {
    var unused = Solver.builder(book.rules()).book(book).build().solve(book.rules().initialBoard());
  }

  private String solved() throws IOException {
    try (Book<?, ?> book = Book.keep(folder.resolve("solved"), HEX)) {
      solveInto(book);
    }
    return Files.readString(folder.resolve("solved"));
  }

  private static void assertRefused(String cause, Executable action) {
    String message = assertThrows(IllegalArgumentException.class, action).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void aBookThatIsCutOffAnywhereKeepsItsWholeEntriesAndGoesOn() throws IOException {
    String whole = solved();
    for (int end = whole.indexOf("entries") + "entries".length(); end < whole.length(); end++) {
      Path file = write("torn", whole.substring(0, end));
      try (Book<?, ?> book = Book.keep(file, HEX)) {
        int lines = CharMatcher.is('\n').countIn(whole.substring(0, end + 1));
        assertEquals(Math.max(0, lines - 5), book.size(), "cut at " + end);
        solveInto(book);
      }
      assertEquals(whole, Files.readString(file), "cut at " + end);
    }
  }

  @Test
  void anyOtherChangeToAnEntryIsRefusedAndTheFileIsLeftAlone() throws IOException {
    byte[] whole = solved().getBytes(UTF_8);
    for (int at = new String(whole, UTF_8).indexOf("entries\n") + "entries\n".length();
        at < whole.length - 1;
        at++) {
      byte[] damaged = whole.clone();
      damaged[at] ^= 1;
      Path file = Files.write(folder.resolve("damaged"), damaged);
      assertRefused("damaged", () -> Book.keep(file, HEX).close());
      assertArrayEquals(damaged, Files.readAllBytes(file));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {" \r\n\r\n", "\r"})
  void aBookAsOtherSystemsSaveItReadsTheSame(String lineEnd) throws IOException {
    String text = solved();
    Path file = write("windows", "\uFEFF" + text.replace("\n", lineEnd));
    assertEquals(
        Book.read(folder.resolve("solved"), VARIANTS).size(), Book.read(file, VARIANTS).size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          noughts 1;game hex                          | line 1: This is not a book
          noughts-book 3;game hex;entries             | needs a newer Noughts
          noughts-book 1;game kalah;entries           | is for kalah, not for hex --size 2
          noughts-book 1;game hex;entries             | is for hex, not for hex --size 2
          noughts-book 1;game hex;option side 2;entries | line 3: hex has no option 'side'
          noughts-book 1;game hex;option size 2;rows  | line 4: 'rows' is none of
          """)
  void aBadHeaderIsRefusedWithItsCause(String lines, String cause) throws IOException {
    Path file = write("bad", lines.replace(';', '\n') + "\n");
    assertRefused(cause, () -> Book.keep(file, HEX).close());
  }

  @Test
  void aBookInUseCanBeReadButNotKept() throws IOException {
    Path file = folder.resolve("book");
    try (Book<?, ?> book = Book.keep(file, HEX)) {
      solveInto(book);
      assertThrows(IOException.class, () -> Book.keep(file, HEX));
      assertEquals(book.size(), Book.read(file, VARIANTS).size());
    }
    Book.keep(file, HEX).close();
  }

  @Test
  void aResultThatCannotBeWrittenEndsTheCall() throws IOException {
    Book<?, ?> book = Book.keep(folder.resolve("book"), HEX);
    book.close();
    assertThrows(UncheckedIOException.class, () -> solveInto(book));
    assertEquals(0, book.size());
  }

  @Test
  void booksMergeUnlessTheyContradictEachOther() throws IOException {
    merge(HEX);
  }

  private <B extends Board, M extends Move> void merge(GameRecord<B, M> game) throws IOException {
    String lie = line("L0 L X-/-- O") + line("L0 L --/-- X");
    Book<B, M> wrong =
        Book.read(
                write("wrong", solved().replaceFirst("(?s)entries.*", "entries\n") + lie), VARIANTS)
            .as(game);
    Book<B, M> right = Book.read(write("right", solved()), VARIANTS).as(game);
    try (Book<B, M> all = Book.keep(folder.resolve("all"), game)) {
      all.addAll(right);
      all.addAll(right);
      assertRefused("--/-- X is both a win in 3 and a loss", () -> all.addAll(wrong));
    }
    assertEquals(solved(), Files.readString(folder.resolve("all")));
    assertRefused("contradict", () -> Solver.builder(game.rules()).book(right).book(wrong).build());
    assertFalse(right.isFor(hex(3)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          W3 W3 --/-- X # b1 |
          L0 W3 --/-- X      |
          L0 D --/-- X       | --/-- X is not at most a draw
          W1 W0 --/-- X      | is not at least a win in 1
          W W5 --/-- X       | is not at least a win and at most a win in 5
          W W0 --/-- X # a1  | --/-- X is a win, but not by a1
          """)
  void aCheckFindsAFalseEntryEvenIfItsSolverHasReadIt(String fact, String error)
      throws IOException {
    Optional<String> found =
        check(
            Book.read(
                write("book", solved().replaceFirst("(?s)entries.*", "entries\n") + line(fact)),
                VARIANTS));
    assertTrue(
        error == null ? found.isEmpty() : found.orElseThrow().contains(error), found.toString());
  }

  private static <B extends Board, M extends Move> Optional<String> check(Book<B, M> book) {
    return Solver.builder(book.rules()).book(book).build().check(book);
  }

  @Test
  void aSolversBudgetMustHoldItsBooks() throws IOException {
    refuseForSize(Book.read(write("book", solved()), VARIANTS));
  }

  private static <B extends Board, M extends Move> void refuseForSize(Book<B, M> book) {
    assertThrows(
        LimitException.class,
        () -> Solver.builder(book.rules()).book(book).memoryLimit(100).build());
  }
}
