package dev.noughts.cli.plugin;

import static dev.noughts.cli.plugin.PluginJar.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.noughts.cli.Run;
import dev.noughts.cli.io.Io;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plug-in keeps a name that Noughts uses too. */
class NameClashTest {
  private static final String LONG_NAME = "a-later-built-in-game";

  @TempDir private Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private Io io(String input, Map<String, String> environment) {
    return new Io(
        new LineReader(new StringReader(input)),
        new PrintWriter(out),
        new PrintWriter(err),
        environment,
        true,
        () -> false);
  }

  private Path builtIns() throws IOException {
    return new PluginJar(folder, "ours")
        .game("dev.noughts.variants.plugins.Later", LONG_NAME, "")
        .build();
  }

  private Catalog load(Io io, Path... classPath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : classPath) {
      urls.add(jar.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
      return Catalog.load(loader, io);
    }
  }

  @Test
  void aPluginsGameReplacesABuiltInOneAndSaysSo() throws IOException {
    Path ours = builtIns();
    Path theirs =
        new PluginJar(folder, "theirs")
            .game("Theirs", LONG_NAME, "public String description() { return \"theirs\"; }")
            .build();
    for (Catalog catalog :
        List.of(
            load(io("", Map.of("NOUGHTS_PLUGINS", theirs.toString())), ours),
            load(io("", Map.of()), ours, theirs),
            load(io("", Map.of()), theirs, ours))) {
      assertEquals("theirs", catalog.find(LONG_NAME).orElseThrow().description());
    }
    assertEquals(
        3,
        err.toString()
            .lines()
            .filter(it -> it.endsWith("Theirs replaces the built-in game " + LONG_NAME))
            .count(),
        err.toString());
  }

  @Test
  void aPluginsOptionReplacesALaterOneOfTheCommand() throws IOException {
    Path jar =
        new PluginJar(folder, "option")
            .game(
                "Own",
                "own",
                """
                Option<Integer> heaps = Option.integer("no-distance", "Its own.", 1, 9);
                public List<Option<?>> options() { return List.of(heaps); }
                public Nim rules(Settings s) { return new Nim(false, List.of(1, s.get(heaps).get())); }
                """)
            .build();
    run("solve own --no-distance 2", jar).assertSucceeds("1-2a", "win in 3");
    run("analyze --no-distance 2 own", jar).assertSucceeds("1-2a", "win in 3");
    run("solve own --help", jar).assertSucceeds("Its own.");
    run("solve nim --heaps 2 --no-distance", jar).assertSucceeds("to move: win\n");
  }

  @Test
  void aPluginKeepsTheNamesThatProofsAndCountsBrought() throws IOException {
    Path jar =
        new PluginJar(folder, "morris")
            .game(
                "Own",
                "morris",
                """
                Option<Integer> depth = Option.integer("depth", "", 1, 9);
                public List<Option<?>> options() { return List.of(depth, Option.flag("proof", "")); }
                public Nim rules(Settings s) { return new Nim(false, List.of(s.get(depth).get())); }
                """)
            .build();
    run("solve --proof morris --depth 2", jar).assertSucceeds("2a", "win in 1");
    run("count morris --depth 3 --json", jar).assertSucceeds("\"games\":4,");
  }

  @Test
  void aPluginKeepsItsOwnMarginAndLines() throws IOException {
    Path jar =
        new PluginJar(folder, "scores")
            .game(
                "Own",
                "own",
                """
                Option<Integer> margin = Option.integer("margin", "", 1, 9);
                public List<Option<?>> options() { return List.of(margin, Option.flag("lines", "")); }
                public Nim rules(Settings s) { return new Nim(false, List.of(s.get(margin).get())); }
                """)
            .build();
    run("solve --margin 2 own", jar).assertSucceeds("2a", "win in 1");
    String json = run("analyze --lines own --margin 3 --json", jar).assertSucceeds("3a").out();
    assertFalse(json.contains("margin") || json.contains("lines"), json);
  }

  @Test
  void aPluginKeepsTheOptionsOfAMatchAndTheNameOfTheEnginesGame() throws IOException {
    Path jar =
        new PluginJar(folder, "match")
            .game(
                "Own",
                "gomoku",
                """
                public List<Option<?>> options() {
                  return List.of(Option.flag("record", ""), Option.integer("openings", "", 1, 9),
                      Option.integer("engine-info", "", 1, 9));
                }
                public Nim rules(Settings s) { return new Nim(false, List.of(1, 1)); }
                """)
            .build();
    run("match --record gomoku --openings 2 --engine-info 3 --first best --second best", jar)
        .assertSucceeds("second (best) won 100");
    run("play gomoku --second engine:x", jar).assertFails(2, "only the built-in game");
    Run.of(
            "engine",
            "INFO max_node 1\nSTART 5\nBEGIN\n",
            Map.of("NOUGHTS_PLUGINS", jar.toString()),
            false)
        .assertSucceeds("OK\n", ",");
  }
}
