package dev.noughts.cli.command;

import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.ProofOptions;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Prove the value of a position, and give a best move.",
    footer = {
      "",
      "Examples:",
      "  noughts solve notakto --size 5",
      "  noughts solve tictactoe --position XX./OO./... --json",
      "  noughts solve tictactoe --size 9 --line 5 --time 10",
      "  noughts solve morris --proof morris.proof"
    })
final class SolveCommand extends PositionsCommand {
  @Mixin private ProofOptions proof = new ProofOptions();

  SolveCommand(Io io, Catalog catalog) {
    super(io, catalog);
  }

  @Override
  <B extends Board, M extends Move> Result<B, M> examine(
      GameRecord<B, M> game, Solver<B, M> solver, B board) {
    Solution<M> solution = solver.solve(board);
    return new Result<>(
        report -> report.solution(board, solution),
        () -> proof.write(game.settings(), solver, board));
  }

  @Override
  OptionalInt lines() {
    return OptionalInt.empty();
  }

  @Override
  int guessesInProgress() {
    return 0;
  }

  @Override
  void checkOptions(boolean batch) {
    proof.check(batch);
  }
}
