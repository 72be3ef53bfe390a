package dev.noughts.cli;

import dev.noughts.cli.command.CommandTree;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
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
    claimHeap();
    System.exit(run(Io.system(), args));
  }

  /**
   * The command line owns its JVM, so its solvers get all that the collector and the commands can
   * spare.
   */
  private static void claimHeap() {
    long percent = 80 - 100 * (32L << 20) / Runtime.getRuntime().maxMemory();
    System.getProperties()
        .putIfAbsent("noughts.heapPercent", String.valueOf(Math.max(25, percent)));
  }

  static int run(Io io, String... args) {
    try {
      return new CommandTree(io, Catalog.load(Main.class.getClassLoader(), io)).run(List.of(args));
    } catch (Io.OutputClosed e) {
      return Failure.FAILED;
    }
  }
}
