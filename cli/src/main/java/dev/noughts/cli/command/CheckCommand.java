package dev.noughts.cli.command;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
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
          .flatMap(Failure::authorsLine)
          .ifPresent(line -> io.out().println("  thrown at " + line));
      return Failure.FAILED;
    }
    io.out().println(name + " passes: " + GAMES + " random games found no fault.");
    if (!passesTheTurn(blank.rules())) {
      io.complain("Only one player moved in a whole game. Does apply pass the turn on?");
    }
    return 0;
  }

  /** A game for one player breaks no contract, but is most likely a slip. */
  private static <B extends Board, M extends Move> boolean passesTheTurn(Rules<B, M> rules) {
    B board = rules.initialBoard();
    Player first = board.toMove();
    for (int ply = 0;
        ply < 1000 && board.toMove() == first && rules.outcome(board).isEmpty();
        ply++) {
      board = rules.apply(board, rules.legalMoves(board).get(0));
    }
    return board.toMove() != first;
  }
}
