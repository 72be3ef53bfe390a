package dev.noughts.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.noughts.cli.io.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game in one Java file, which its author may be editing. */
final class SourceGame {
  private static final int MAX_BYTES = 1_000_000;

  private final Path file;
  private final ClassLoader classPath;
  private final ClassCache cache;

  /** The text that was last loaded, or that last failed to. */
  private String source = "";

  SourceGame(Path file, ClassLoader classPath, ClassCache cache) {
    this.file = file;
    this.classPath = classPath;
    this.cache = cache;
  }

  Path file() {
    return file;
  }

  /** Returns false also while an editor is replacing the file. */
  boolean hasChanged() {
    try {
      return Files.isRegularFile(file) && !read().equals(source);
    } catch (IOException e) {
      return false;
    }
  }

  /** Returns the game as the file now has it, or throws a {@link Failure}. */
  CheckedVariant load() {
    SourceLoader loader;
    try {
      source = read();
      loader = new SourceLoader(cache.classesOf(file, source), classPath);
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
    try {
      return CheckedVariant.of(PluginLoader.inContext(loader, loader::variant), loader);
    } catch (Failure | IllegalArgumentException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    } catch (RuntimeException | Error e) {
      throw Failure.of(file + " failed: " + Failure.describe(e));
    }
  }

  /** javac would stumble over a byte-order mark. */
  private String read() throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new IOException("It is over 1 MB");
    }
    return CharMatcher.is('\uFEFF').trimLeadingFrom(new String(Files.readAllBytes(file), UTF_8));
  }
}
