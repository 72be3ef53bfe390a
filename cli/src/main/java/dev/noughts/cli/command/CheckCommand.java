package dev.noughts.cli.command;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.report.Words;
import dev.noughts.core.GameRecord;
import dev.noughts.core.testing.Conformance;
import java.util.Optional;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Check by seeded random play that a game's rules keep their contract.",
    footer = {"", "Example:", "  noughts check Nim.java --stones 12"})
final class CheckCommand implements IntSupplier {
  private static final int GAMES = 50;

  private final Io io;

  @Mixin private GameChoice game = new GameChoice();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the first game (default: 0).")
  private long seed;

  CheckCommand(Io io) {
    this.io = io;
  }

  @Override
  public int getAsInt() {
    GameRecord<?, ?> blank = game.start(null);
    String name = Words.game(blank.settings());
    try {
      Conformance.check(blank.rules(), seed, GAMES);
      Conformance.checkVariant(blank.settings().variant());
    } catch (AssertionError fault) {
      io.out().println(name + " has a fault. " + fault.getMessage());
      Optional.ofNullable(fault.getCause())
          .filter(it -> !(it instanceof AssertionError))
          .map(Failure::describe)
          .ifPresent(io.out()::println);
      return Failure.FAILED;
    }
    io.out().println(name + " passes: " + GAMES + " random games found no fault.");
    return 0;
  }
}
