package dev.noughts.cli.command;

import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandTest {
  @Test
  void eachSettingGetsALineOfJsonAndThePageHasThemAll(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("study.html");
    String command = "study nim --vary heaps=1,2 --time 1 --json --html " + page;
    List<String> lines =
        Run.of(command)
            .assertSucceeds("\"players\":[{\"player\":\"random\",\"games\":")
            .out()
            .lines()
            .toList();
    assertLinesMatch(
        List.of("\\{\"options\":\\{\"heaps\":1.*", "\\{\"options\":\\{\"heaps\":2.*"), lines);
    assertTrue(Files.readString(page).contains("<th>heaps=1</th><th>heaps=2</th>"));
    Run.of("study nim --time 0.1 --html " + page)
        .assertSucceeds("Proved", "Sampled", "    level:10  ");
    Run.of("study nim --html " + Files.writeString(page, "<p>Mine"))
        .assertFails(2, "does not replace");
  }

  @Test
  void aBadSettingIsRefusedBeforeAnyWork() {
    Run.of("study wild --vary size=3,99").assertFails(2, "size=99: size must be from 1 to 20");
    Run.of("study wild --vary colour=1,2").assertFails(2, "no option 'colour'");
  }
}
