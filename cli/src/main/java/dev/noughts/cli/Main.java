package dev.noughts.cli;

import dev.noughts.ai.EndlessGameException;
import dev.noughts.cli.command.CommandTree;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.text.Menu;
import java.util.List;
import java.util.Locale;

/** The {@code noughts} command. */
public final class Main {

  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    // Saves picocli loading converters for types that no option has.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    // picocli and JLine format numbers that programs read, in scripts and control sequences.
    Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
    System.exit(run(Io.system(), args));
  }

  static int run(Io io, String... args) {
    try {
      return run(io, Catalog.load(Main.class.getClassLoader(), io), List.of(args));
    } catch (Io.OutputClosed e) {
      return Failure.FAILED;
    }
  }

  private static int run(Io io, Catalog catalog, List<String> args) {
    List<String> words = args;
    try {
      if (words.isEmpty() && io.interactive()) {
        words = new Menu(io, catalog).ask().orElse(List.of());
        if (words.isEmpty()) {
          return 0;
        }
      }
      return new CommandTree(io, catalog).execute(words);
    } catch (Io.OutputClosed e) {
      throw e;
    } catch (Failure e) {
      io.complain(String.valueOf(e.getMessage()));
      return e.status();
    } catch (EndlessGameException e) {
      io.complain(String.valueOf(e.getMessage()));
      return Failure.FAILED;
    } catch (Throwable e) {
      io.complain("'" + String.join(" ", words) + "' failed: " + Failure.describe(e));
      return Failure.FAILED;
    }
  }
}
