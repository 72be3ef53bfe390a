package dev.noughts.cli.plugin;

import static dev.noughts.cli.plugin.PluginJar.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultyPluginsTest {
  @TempDir private Path folder;

  @Test
  void brokenPluginsAreNamedAndLeaveTheRestWorking() throws IOException {
    Run run =
        run(
            "solve good --heaps 2",
            new PluginJar(folder, "garbled")
                .file(PluginJar.VARIANTS, "Garbled")
                .file("Garbled.class", "123")
                .build(),
            Files.writeString(folder.resolve("text.jar"), "no jar"),
            folder.resolve("missing.jar"),
            new PluginJar(folder, "mixed")
                .provider(
                    "Throws", "public Throws() { throw new IllegalStateException(\"boom\"); }")
                .provider("Static", "static { if (true) throw new Error(\"in static\"); }")
                .provider("Name", "public String name() { throw new Error(\"in name\"); }")
                .provider("Deep", "public String description() { return description(); }")
                .provider(
                    "Asserts", "public List<Option<?>> options() { throw new AssertionError(); }")
                .game("Twin", "nim", "")
                .game(
                    "Clash",
                    "clash",
                    "public List<Option<?>> options() { return List.of(Option.flag(\"json\", \"\")); }")
                .game("Good", "good", "")
                .build());
    run.assertSucceeds("win in 3");
    List<String> faults =
        List.of(
            "garbled.jar",
            "text.jar",
            "missing.jar",
            "boom",
            "in static",
            "in name",
            "StackOverflowError",
            "AssertionError",
            "Twin: the name 'nim' is taken",
            "--json is taken");
    faults.forEach(part -> assertTrue(run.err().contains(part), run.err()));
    assertEquals(faults.size(), run.err().lines().count(), run.err());
  }

  @Test
  void aPluginThatFailsLaterGetsAMessageAndHarmsNoOtherGame() throws IOException {
    Path jar =
        new PluginJar(folder, "late")
            .game(
                "Late",
                "late",
                "public Nim rules(Settings s) { throw new IllegalStateException(\"boom\"); }")
            .game("Fatal", "fatal", "public Nim rules(Settings s) { throw new Error(\"bang\"); }")
            .provider(
                "Once",
                "int n; public String name() { if (n++ > 0) throw new Error(); return \"a\"; }")
            .build();
    run("solve late", jar).assertFails(1, "boom at Late.rules");
    run("solve fatal", jar).assertFails(1, "bang at Fatal.rules");
    run("games", jar).assertSucceeds("tictactoe");
  }
}
