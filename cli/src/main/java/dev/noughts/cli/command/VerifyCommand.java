package dev.noughts.cli.command;

import com.google.gson.JsonObject;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.BookOptions;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Proof;
import dev.noughts.core.ProofFile;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.ProofChecker;
import dev.noughts.core.internal.ProofMeter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Check a proof that 'solve --proof' wrote by the rules alone, or prove a book afresh.",
    footer = {"", "Example:", "  noughts verify morris.proof"})
final class VerifyCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Parameters(paramLabel = "FILE", description = "A proof, which may be gzipped, or a book.")
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  private Path file;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  VerifyCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    try {
      return FileKind.of(file).equals(Optional.of(FileKind.BOOK))
          ? new BookVerifier(io, json).verify(BookOptions.read(file, catalog))
          : verify(Failure.unlessRefused(file + ": ", this::read));
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    } catch (OutOfMemoryError e) {
      throw Failure.of(file + " does not fit in memory; " + Words.MORE_HEAP);
    }
  }

  private ProofFile<?, ?> read() {
    try {
      return ProofFile.read(file, catalog.all());
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
  }

  private <B extends Board, M extends Move> int verify(ProofFile<B, M> read) {
    Optional<String> gap;
    try (LongRun run = new LongRun(io)) {
      gap = new ProofChecker<>(read.proof(), meter(run, read.proof().moves().size())).firstGap();
    } catch (ProofMeter.LimitExceededException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    } catch (CancellationException e) {
      throw Failure.of("The check was interrupted, so the proof may or may not hold");
    }
    io.out().println(json ? toJson(read, gap) : toText(read, gap));
    return gap.isEmpty() ? 0 : Failure.FAILED;
  }

  private static ProofMeter meter(LongRun run, int total) {
    return new ProofMeter(
        (lines, positions) ->
            run.show(
                lines < total ? OptionalDouble.of((double) lines / total) : OptionalDouble.empty(),
                () -> String.format(Locale.ROOT, "%,d lines, %,d positions", lines, positions)));
  }

  private static <B extends Board> String toText(ProofFile<B, ?> read, Optional<String> gap) {
    Proof<B, ?> proof = read.proof();
    return String.format(
        Locale.ROOT,
        "Game: %s%nPosition: %s%nClaim: a %s for %s, who is to move%n%s",
        Words.game(read.settings()),
        read.rules().formatBoard(proof.position()),
        Words.of(proof.value()),
        Words.of(proof.position().toMove()),
        gap.map(it -> "The proof does not hold: " + it)
            .orElse(
                "The proof holds: "
                    + Words.lines(proof.moves().size())
                    + (proof.usesSymmetry() ? ", up to symmetry" : "")));
  }

  private static <B extends Board> String toJson(ProofFile<B, ?> read, Optional<String> gap) {
    Proof<B, ?> proof = read.proof();
    JsonObject json = new JsonObject();
    json.addProperty("valid", gap.isEmpty());
    json.addProperty("value", Words.of(proof.value()));
    json.addProperty("game", Words.game(read.settings()));
    json.addProperty("position", read.rules().formatBoard(proof.position()));
    json.addProperty("lines", proof.moves().size());
    json.addProperty("symmetry", proof.usesSymmetry());
    gap.ifPresent(it -> json.addProperty("gap", it));
    return json.toString();
  }
}
