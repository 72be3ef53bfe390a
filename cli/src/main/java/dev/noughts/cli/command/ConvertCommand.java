package dev.noughts.cli.command;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.SavedGame;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.GameRecord;
import dev.noughts.variants.records.Format;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Print a saved game in another format. SGF and psq hold only Gomoku and Renju.",
    footer = {"", "Example:", "  noughts convert final.psq --to sgf > final.sgf"})
final class ConvertCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Mixin private SavedGame saved = new SavedGame();
  @Mixin private GameChoice game = GameChoice.asOption();

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      required = true,
      description = "${COMPLETION-CANDIDATES}.")
  private Format format = Format.NOUGHTS;

  ConvertCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    GameRecord<?, ?> record = saved.read(catalog, game.ifNamed(), io);
    io.out().print(Failure.unlessRefused("", () -> format.write(record, io::complain)));
    io.out().flush();
    return 0;
  }
}
