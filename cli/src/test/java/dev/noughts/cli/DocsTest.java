package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles and runs the Java in the docs. A block is a one-file game, a file of the example project
 * or else statements, and a comment after a {@code println} is what it must print.
 */
class DocsTest {
  private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern CLASS = Pattern.compile("^public class (\\w+)", Pattern.MULTILINE);
  private static final Pattern ONE_FILE_GAME = Pattern.compile("(?m)^public record (\\w+)");
  private static final Pattern PRINTED = Pattern.compile("println\\(.*\\); +// (.*)");

  /** This program solves a game three times and plays twenty games, and promises no output. */
  private static final String BENCHMARK = "Compare";

  private static final String SNIPPET =
      """
      package example;
      import dev.noughts.ai.*;
      import dev.noughts.core.*;
      import dev.noughts.core.search.*;
      import dev.noughts.core.testing.*;
      import dev.noughts.variants.*;
      import dev.noughts.variants.opening.*;
      import dev.noughts.variants.records.*;
      import java.nio.file.*;
      import java.time.*;
      import java.util.*;
      import java.util.stream.*;
      public class %s { public static void main(String[] args) throws Exception {
      %s } }
      """;

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/library.md",
        "docs/renju.md",
        "docs/books.md",
        "docs/training.md",
        "docs/counting.md",
        "docs/proofs.md",
        "docs/repetition.md",
        "docs/matches.md",
        "docs/add-your-own-game.md",
        "docs/hooks.md",
        "docs/study.md",
        "docs/saved-games.md"
      })
  void theJavaInAPageRuns(String page, @TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    run(page, folder, name -> !name.equals(BENCHMARK));
  }

  @Test
  @Tag("slow")
  void theBenchmarkOfTheGuideRuns(@TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    run("docs/add-your-own-game.md", folder, BENCHMARK::equals);
  }

  /** Compiles all the Java of a page, and runs the programs that are {@code chosen} by name. */
  private void run(String page, Path folder, Predicate<String> chosen)
      throws IOException, ReflectiveOperationException {
    Map<String, String> sources = new LinkedHashMap<>();
    for (Matcher block = BLOCK.matcher(Files.readString(Path.of("..", page))); block.find(); ) {
      Matcher file = CLASS.matcher(block.group(1));
      Matcher game = ONE_FILE_GAME.matcher(block.group(1));
      if (game.find()) {
        Path source = Files.writeString(folder.resolve(game.group(1) + ".java"), block.group(1));
        // The kit takes seconds on a board, so there it waits for the slow tests.
        String command =
            chosen.test(BENCHMARK) || page.equals("README.md") ? "check " : "count --depth 1 ";
        Run.of(command + source, "", Map.of("XDG_CACHE_HOME", folder.toString()), false)
            .assertSucceeds();
        sources.put(game.group(1), "package example;\n" + block.group(1));
      } else if (file.find()) {
        assertEquals(
            Files.readString(
                Path.of("../examples/connect-four/src/main/java/example", file.group(1) + ".java")),
            block.group(1));
        sources.put(file.group(1), block.group(1));
      } else {
        String name = "Snippet" + sources.size();
        sources.put(name, SNIPPET.formatted(name, block.group(1)));
      }
    }
    Javac.compile(folder, sources);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      List<String> programs =
          sources.keySet().stream()
              .filter(chosen.and(name -> sources.get(name).contains("void main(")))
              .toList();
      assertFalse(programs.isEmpty(), page);
      for (String name : programs) {
        List<String> printed = outputOf(loader.loadClass("example." + name));
        List<String> promised =
            PRINTED.matcher(sources.get(name)).results().map(it -> it.group(1)).toList();
        assertEquals(promised, printed.subList(0, promised.size()), name);
      }
    }
  }

  private static List<String> outputOf(Class<?> program) throws ReflectiveOperationException {
    PrintStream original = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setOut(new PrintStream(output, true, UTF_8));
    try {
      program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(original);
    }
    return output.toString(UTF_8).lines().toList();
  }
}
