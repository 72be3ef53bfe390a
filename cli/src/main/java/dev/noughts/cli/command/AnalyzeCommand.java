package dev.noughts.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solver;
import dev.noughts.cli.drawing.Svg;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.BestLines;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Prove the value of every legal move in a position.",
    footer = {
      "",
      "Examples:",
      "  noughts analyze tictactoe --position X../.O./...",
      "  noughts analyze gomoku --position h8i9 --time 5 --lines 5",
      "  noughts analyze notakto --size 3 --boards 2 --positions openings.txt --json"
    })
final class AnalyzeCommand extends PositionsCommand {
  private static final int MAX_LINES = 100;

  @Option(
      names = "--lines",
      paramLabel = "N",
      description = "Show the best N lines (default: 3, if the position is not proved).")
  private @Nullable Integer lines;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Also draw the position and its moves' values in this file.")
  private @Nullable Path svg;

  AnalyzeCommand(Io io, Catalog catalog) {
    super(io, catalog);
  }

  @Override
  <B extends Board, M extends Move> Result<B, M> examine(
      GameRecord<B, M> game, Solver<B, M> solver, B board) {
    if (svg != null && game.rules().grid(board).isEmpty()) {
      throw Failure.badInput("--svg draws a game's grid, and this game has none");
    }
    Analysis<M> analysis = solver.analyze(board);
    return new Result<>(
        report -> report.analysis(board, analysis),
        () ->
            Optional.ofNullable(svg)
                .map(file -> write(file, Svg.ofAnalysis(game.rules(), board, analysis, extras()))));
  }

  @Override
  OptionalInt lines() {
    return lines == null ? OptionalInt.empty() : OptionalInt.of(lines);
  }

  @Override
  int guessesInProgress() {
    return lines().orElse(BestLines.USUAL_COUNT);
  }

  @Override
  void checkOptions(boolean batch) {
    if (lines != null && (lines < 1 || lines > MAX_LINES)) {
      throw Failure.badInput("--lines must be from 1 to " + MAX_LINES + ", not " + lines);
    }
    if (svg != null && batch) {
      throw Failure.badInput("A picture is of one position: give --position, not --positions");
    }
    Optional.ofNullable(svg).ifPresent(file -> Failure.unlessWritable(file, FileKind.PICTURE));
  }

  private static String write(Path file, String picture) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        Files.writeString(file, picture); // A pipe or a device has no old content to keep.
      } else {
        AtomicFile.write(file, FileKind.PICTURE, out -> out.write(picture.getBytes(UTF_8)));
      }
      return "Picture: " + file;
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    }
  }
}
