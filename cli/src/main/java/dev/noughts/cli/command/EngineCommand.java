package dev.noughts.cli.command;

import dev.noughts.cli.engine.Brain;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.ThreadsOption;
import java.lang.management.ManagementFactory;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "Play Gomoku or Renju for a manager, by the Gomocup protocol on standard input and output.",
    footer = {"", "Example:", "  printf 'START 15\\nTURN 7,7\\nEND\\n' | noughts engine"})
final class EngineCommand implements IntSupplier {
  private final Io io;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  EngineCommand(Io io) {
    this.io = io;
  }

  @Override
  public int getAsInt() {
    new Brain(
            io,
            threads.count().orElse(Runtime.getRuntime().availableProcessors()),
            ManagementFactory.getRuntimeMXBean()::getUptime)
        .run();
    return 0;
  }
}
