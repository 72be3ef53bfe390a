package dev.noughts.cli.command;

import dev.noughts.ai.Census;
import dev.noughts.ai.LimitException;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.report.CountReport;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.math.BigInteger;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Count a game's positions and games, or its move sequences of one length.",
    footer = {"", "Examples:", "  noughts count tictactoe", "  noughts count ultimate --depth 5"})
final class CountCommand implements IntSupplier {
  private final Io io;

  @Mixin private GameChoice game = new GameChoice();

  @Option(
      names = "--position",
      paramLabel = "P",
      description = "Where to count from (default: the start).")
  private @Nullable String position;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Count only the sequences of exactly N moves, 0 to 1,000.")
  private @Nullable Integer depth;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  CountCommand(Io io) {
    this.io = io;
  }

  @Override
  public int getAsInt() {
    if (depth != null && (depth < 0 || depth > 1000)) {
      throw Failure.badInput("The depth must be from 0 to 1,000, not " + depth);
    }
    count(game.start(position).rules());
    return 0;
  }

  private <B extends Board, M extends Move> void count(NotatedRules<B, M> rules) {
    B board = GameChoice.position(rules, position);
    CountReport report = new CountReport(io.out(), json);
    try (LongRun run = new LongRun(io)) {
      Solver<B, M> solver =
          Solver.builder(rules).onProgress(progress -> run.show(progress, rules, 0)).build();
      try {
        if (depth == null) {
          Census census = solver.census(board);
          run.clear();
          report.census(census);
        } else {
          BigInteger sequences = solver.countSequences(board, depth);
          run.clear();
          report.sequences(depth, sequences);
        }
      } catch (LimitException e) {
        if (!run.isStopped()) {
          throw Failure.of(e.getMessage() + "; use --depth, or " + Words.MORE_HEAP);
        }
      }
    }
  }
}
