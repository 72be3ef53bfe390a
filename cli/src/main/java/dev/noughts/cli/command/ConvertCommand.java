package dev.noughts.cli.command;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.SavedGame;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.Settings;
import dev.noughts.variants.records.FiveRule;
import dev.noughts.variants.records.Format;
import dev.noughts.variants.records.GameFile;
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
    GameFile file = saved.read(catalog, io);
    Settings game = file.record().settings();
    if (format != Format.NOUGHTS && FiveRule.of(file.record().rules()).isEmpty()) {
      throw Failure.badInput(
          "The format "
              + format
              + " holds only the built-in gomoku and renju, and this is "
              + game.variant().name());
    }
    io.out().print(file.write(format, io::complain));
    io.out().flush();
    return 0;
  }
}
