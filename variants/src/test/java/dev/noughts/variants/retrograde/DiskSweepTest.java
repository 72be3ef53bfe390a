package dev.noughts.variants.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Book;
import dev.noughts.ai.LimitException;
import dev.noughts.ai.Solver;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Value;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.RandomPlay;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.plugins.NotaktoVariant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskSweepTest {
  private static final Notakto RULES = Notakto.ofSize(5);
  private static final Box BOX = Box.rectangle(5, 5, 5);
  private static final CellSet EMPTY = BOX.lines().noCells();

  @TempDir Path scratch;

  /** Two classes make a chunk, so that a layer has several. */
  private static DiskSweep sweep(CellSet start, Path folder) {
    return new DiskSweep(new SymmetricTable(BOX, BOX.lines(), 2 * 70 * 8), start, folder);
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.skip(1).sorted().toList();
    }
  }

  private void stopAfter(int tasks) {
    assertThrows(CancellationException.class, () -> sweep(EMPTY, scratch).fill(new Tasks(tasks)));
  }

  @Property(seed = "1", tries = 5)
  void itAgreesWithMinimax(@ForAll long seed) throws IOException {
    Notakto.Position board = RandomPlay.until(RULES, 12, seed);
    PlainMinimax<Notakto.Position, Cell> minimax = new PlainMinimax<>(RULES);
    CellSet marks = CellSet.of(25, cell -> board.isMarked(Cell.of(cell / 5 + 1, cell % 5 + 1)));
    Path folder = Files.createTempDirectory("sweep");
    DiskSweep sweep = sweep(marks, folder);
    sweep.fill(new Tasks(Integer.MAX_VALUE));
    Files.delete(folder);
    assertEquals(minimax.of(board).value(), sweep.value(marks));
    for (Cell move : RULES.legalMoves(board)) {
      if (RULES.outcome(RULES.apply(board, move)).isEmpty()) {
        CellSet next = marks.with(5 * (move.row() - 1) + move.column() - 1);
        assertEquals(minimax.of(board, move).value(), sweep.value(next).opposite());
      }
    }
  }

  @Test
  void stoppedAgainAndAgainItResumesWithinTheDiskThatItAskedFor() throws IOException {
    Tasks first = new Tasks(1);
    assertThrows(CancellationException.class, () -> sweep(EMPTY, scratch).fill(first));
    for (int stops = 0; stops < 4; stops++) {
      stopAfter(31);
      long used =
          filesIn(scratch).stream()
              .filter(Files::isRegularFile)
              .mapToLong(it -> it.toFile().length())
              .sum();
      assertTrue(0 < used && used <= first.diskReserved);
    }
    DiskSweep last = sweep(EMPTY, scratch);
    Tasks rest = new Tasks(Integer.MAX_VALUE);
    last.fill(rest);
    assertTrue(rest.nodesReserved < first.nodesReserved / 2);
    assertEquals(List.of(), filesIn(scratch));
    Sweep plain = new PlainSweep(new ReducedBoard(BOX.lines(), EMPTY));
    plain.fill(EMPTY, new Tasks(Integer.MAX_VALUE));
    for (int cells = 0; cells < 25 * 25 * 25; cells += 7) {
      CellSet marks = EMPTY.with(cells % 25).with(cells / 25 % 25).with(cells / 625);
      assertEquals(plain.value(marks), last.value(marks));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flipped", "cut", "deleted"})
  void aDamagedFileIsNamedAndNothingIsClaimed(String harm) throws IOException {
    stopAfter(70);
    Path file = filesIn(scratch).get(3);
    byte[] content = Files.readAllBytes(file);
    content[content.length / 2] ^= 1;
    switch (harm) {
      case "flipped" -> Files.write(file, content);
      case "cut" -> Files.write(file, new byte[8]);
      default -> Files.delete(file);
    }
    DiskSweep again = sweep(EMPTY, scratch);
    Exception fault =
        assertThrows(UncheckedIOException.class, () -> again.fill(new Tasks(Integer.MAX_VALUE)));
    assertTrue(String.valueOf(fault.getMessage()).contains(file + " is "), fault::getMessage);
    assertEquals(Value.UNKNOWN, again.value(EMPTY));
  }

  @Test
  void twoSweepsCannotShareAFolder() throws IOException {
    try (WordFiles taken = new WordFiles(scratch.resolve("notakto-5-0"))) {
      assertThrows(UncheckedIOException.class, () -> sweep(EMPTY, scratch).fill(new Tasks(9)));
      assertEquals(0, taken.bytes());
    }
  }

  @Test
  void withoutRoomItIsRefusedAndLeavesNothing() throws IOException {
    Notakto large = Notakto.ofSize(7);
    var solver = Solver.builder(large).withoutBook().scratch(scratch).memoryLimit(1 << 30).build();
    Exception refusal =
        assertThrows(LimitException.class, () -> solver.solve(large.initialBoard()));
    assertTrue(
        String.valueOf(refusal.getMessage()).matches(".*it needs [0-9.]+ GB of (disk|memory).*"));
    assertEquals(List.of(), filesIn(scratch));
  }

  @Tag("slow")
  @Test
  void aKeptBookGetsEveryPositionOfFourMarksAndSearchBearsItOut() throws IOException {
    var game = GameRecord.of(Game.start(RULES), List.of(new NotaktoVariant()));
    try (var book = Book.keep(scratch.resolve("five.book"), game)) {
      var sweeper = Solver.builder(RULES).scratch(scratch).book(book).build();
      assertEquals(Value.WIN, sweeper.solve(RULES.initialBoard()).value());
      assertEquals(Optional.empty(), Solver.of(RULES).check(book));
      var reader = Solver.builder(RULES).book(book).nodeLimit(1).build();
      for (int seed = 0; seed < 50; seed++) {
        Notakto.Position board = RandomPlay.after(RULES, 4, seed);
        assertEquals(sweeper.solve(board).value(), reader.solve(board).value());
      }
    }
  }
}
