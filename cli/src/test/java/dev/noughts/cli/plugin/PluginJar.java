package dev.noughts.cli.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Joiner;
import dev.noughts.cli.Javac;
import dev.noughts.cli.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** Builds a plug-in jar whose games are Nim under other names. */
final class PluginJar {
  static final String VARIANTS = "META-INF/services/dev.noughts.core.Variant";

  static final String PLAYERS = "META-INF/services/dev.noughts.ai.StrategyProvider";

  private final Path jar;
  private final Path content;
  private final Map<String, String> sources = new LinkedHashMap<>();
  private final List<String> providers = new ArrayList<>();

  PluginJar(Path folder, String name) throws IOException {
    jar = folder.resolve(name + ".jar");
    content = Files.createDirectory(folder.resolve(name));
  }

  /** Adds a provider with this name and these extra members. */
  PluginJar game(String className, String name, String members) {
    return provider(className, "public String name() { return \"" + name + "\"; } " + members);
  }

  PluginJar provider(String className, String members) {
    providers.add(className);
    return type(className, "class %s extends NimVariant { " + members + " }");
  }

  /** Names types that were added by other means as the providers of games. */
  PluginJar provided(String... classNames) {
    providers.addAll(List.of(classNames));
    return this;
  }

  /** Adds a public type, whose declaration has {@code %s} for its simple name. */
  PluginJar type(String className, String declaration) {
    int dot = className.lastIndexOf('.');
    String simpleName = className.substring(dot + 1);
    sources.put(
        simpleName,
        (dot < 0 ? "" : "package " + className.substring(0, dot) + ";")
            + "import dev.noughts.core.*; import dev.noughts.testing.*; import java.util.*; public "
            + declaration.replace("%s", simpleName));
    return this;
  }

  /** Adds a source file as it is. */
  PluginJar source(String simpleName, String text) {
    sources.put(simpleName, text);
    return this;
  }

  PluginJar file(String name, String text) throws IOException {
    Files.createDirectories(content.resolve(name).getParent());
    Files.writeString(content.resolve(name), text);
    return this;
  }

  Path build() throws IOException {
    if (!sources.isEmpty()) {
      Javac.compile(content, sources);
      file(VARIANTS, String.join("\n", providers));
    }
    assertEquals(
        0,
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", content.toString(), "."));
    return jar;
  }

  /** Runs a command with these jars plugged in. */
  static Run run(String command, Path... jars) {
    return Run.of(
        command, "", Map.of("NOUGHTS_PLUGINS", Joiner.on(File.pathSeparator).join(jars)), false);
  }
}
