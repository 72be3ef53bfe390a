package dev.noughts.spark;

import com.google.common.collect.Lists;
import dev.noughts.cli.command.CommandTree;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;

/** The entry point for {@code spark/run} and {@code spark-submit}. */
public final class SparkMain {
  private SparkMain() {}

  /** Solves one position, and exits with the status that {@code noughts solve} would. */
  public static void main(String[] args) {
    Io io = Io.system();
    Catalog catalog = Catalog.load(SparkMain.class.getClassLoader(), io);
    System.exit(
        new CommandTree(io, catalog)
            .with("spark", new SparkCommand(io, catalog))
            .run(Lists.asList("spark", args)));
  }
}
