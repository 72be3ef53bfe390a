package dev.noughts.cli.options;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Saver;
import dev.noughts.cli.session.Seat;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.text.Replies;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code play} and {@code resume} share. */
public final class PlayOptions {
  @Option(
      names = "--first",
      paramLabel = "WHO",
      completionCandidates = Seats.Names.class,
      description =
          "Player 1: ${COMPLETION-CANDIDATES}, level:1 to level:20, trained:FILE or engine:COMMAND.")
  private @Nullable String first;

  @Option(
      names = "--second",
      paramLabel = "WHO",
      completionCandidates = Seats.Names.class,
      description = "Player 2, with the same choices.")
  private @Nullable String second;

  @Mixin private ComputerOptions options = new ComputerOptions();

  @Option(
      names = "--ui",
      paramLabel = "UI",
      description = "${COMPLETION-CANDIDATES} (default: board on a terminal, else line).")
  private Ui ui = Ui.BOARD;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the game to this file after every move.")
  private @Nullable Path save;

  /** Plays a game; {@code usual} gives the seat of a side for which the user has named none. */
  public <B extends Board, M extends Move> int play(
      GameRecord<B, M> record,
      BiFunction<Seats, Player, Seat> usual,
      Saver saver,
      Catalog catalog,
      Io io) {
    if (save != null) {
      try {
        saver.follow(save);
      } catch (IOException e) {
        throw Failure.badInput(Replies.cannotSave(save, e) + "; resume it, or choose another name");
      }
    }
    try (Seats seats = options.seats(catalog, record)) {
      Session<B, M> session = new Session<>(record, seats.computer(), saver);
      for (Player player : Player.values()) {
        String typed = player == Player.FIRST ? first : second;
        session.seat(player, typed == null ? usual.apply(seats, player) : seats.typed(typed));
      }
      seats.checkInfoIsUsed();
      ui.play(session, io);
    }
    return 0;
  }
}
