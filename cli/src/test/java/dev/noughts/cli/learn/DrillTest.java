package dev.noughts.cli.learn;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.common.collect.Lists;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Lesson;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.LineReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DrillTest {
  @Test
  void anEndlessDrawIsHeldOnceAPositionComesBack() {
    String start = "XXO/O.X/.O.@X";
    List<String> squares = List.of("a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3");
    String everySlide =
        Lists.cartesianProduct(squares, squares).stream()
            .map(pair -> String.join("", pair) + "\n")
            .collect(Collectors.joining());
    PrintWriter out = new PrintWriter(Writer.nullWriter());
    LineReader in = new LineReader(new StringReader(everySlide.repeat(100) + "quit\n"));
    Io io = new Io(in, out, out, Map.of(), false, () -> false);
    Settings settings =
        Settings.of(Catalog.load(Catalog.class.getClassLoader(), io).find("morris").orElseThrow());
    Lesson.Exercise exercise = new Lesson.Exercise(settings, start, true);
    Computer computer = new Computer(Duration.ofSeconds(10), 1);
    assertNotEquals(
        Drill.Result.QUIT,
        new Drill<>(io, GameRecord.start(settings), exercise, 1, computer).run(() -> {}));
  }
}
