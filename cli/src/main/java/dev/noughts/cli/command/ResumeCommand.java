package dev.noughts.cli.command;

import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.PlayOptions;
import dev.noughts.cli.options.SavedGame;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Saver;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Player;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Continue a saved game, and keep saving it to its file.",
      "In another program's file you have the move, and only --save keeps it."
    },
    footer = {
      "",
      "Examples:",
      "  noughts resume evening.noughts",
      "  noughts resume evening.noughts --second easy --save rematch.noughts"
    })
final class ResumeCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Mixin private SavedGame saved = new SavedGame();
  @Mixin private GameChoice game = GameChoice.asOption();
  @Mixin private PlayOptions options = new PlayOptions();

  ResumeCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    GameRecord<?, ?> record = saved.read(catalog, game.ifNamed(), io);
    record
        .ending()
        .ifPresent(ending -> io.complain(Words.of(ending) + " Play goes on from there."));
    if (!saved.isOurs()) {
      // Another program's file is only read, and says nothing of who is to play here.
      Player mover = record.game().board().toMove();
      return options.play(
          record,
          (seats, player) -> player == mover ? Seat.HUMAN : Seat.BEST,
          new Saver(),
          catalog,
          io);
    }
    return options.play(
        record,
        (seats, player) -> saved.seat(seats, player, record.seat(player)),
        Saver.resuming(saved.file(), record),
        catalog,
        io);
  }
}
