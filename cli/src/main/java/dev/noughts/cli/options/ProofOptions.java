package dev.noughts.cli.options;

import dev.noughts.ai.LimitException;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Proof;
import dev.noughts.core.ProofFile;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where {@code solve} writes a proof, and how large that may be. */
public final class ProofOptions {
  private static final int DEFAULT_LINES = 1_000_000;

  @Option(
      names = "--proof",
      paramLabel = "FILE",
      description = "Write a proof for 'verify'; gzipped if FILE ends in .gz.")
  private @Nullable Path file;

  @Option(
      names = "--proof-lines",
      paramLabel = "N",
      description = "Refuse a longer proof (default: 1000000; at most 5000000).")
  private @Nullable Integer lines;

  /** Refuses options that are sure to fail, before any time is spent on solving. */
  public void check(boolean batch) {
    if (file == null) {
      if (lines != null) {
        throw Failure.badInput("--proof-lines needs --proof");
      }
    } else if (batch) {
      throw Failure.badInput("A proof is of one position: give --position, not --positions");
    } else if (lines != null && (lines < 0 || lines > Proof.MAX_LINES)) {
      throw Failure.badInput("--proof-lines must be from 0 to 5000000, not " + lines);
    } else {
      Failure.unlessWritable(file, FileKind.PROOF);
    }
  }

  /** Writes the proof if one is wanted, and returns a sentence that says so. */
  public <B extends Board, M extends Move> Optional<String> write(
      Settings game, Solver<B, M> solver, B board) {
    if (file == null) {
      return Optional.empty();
    }
    try {
      Proof<B, M> proof = solver.prove(board, lines == null ? DEFAULT_LINES : lines);
      ProofFile.of(game, proof).write(file);
      return Optional.of("Proof: " + Words.lines(proof.moves().size()) + " in " + file);
    } catch (LimitException | IllegalArgumentException e) {
      throw Failure.of(e.getMessage() + "; " + file + " is not written");
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    }
  }
}
