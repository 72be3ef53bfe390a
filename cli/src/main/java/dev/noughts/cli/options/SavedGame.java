package dev.noughts.cli.options;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.SavedText;
import dev.noughts.variants.records.FiveRule;
import dev.noughts.variants.records.Format;
import dev.noughts.variants.records.GameFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The FILE argument of a command that reads a saved game. */
public final class SavedGame {
  @Parameters(paramLabel = "FILE", description = "A saved game, or Gomoku or Renju in SGF or psq.")
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  private Path file;

  @Option(names = "--exact", description = "In this SGF or psq game, six in a row do not win.")
  private boolean exact;

  @Option(names = "--renju", description = "This SGF or psq game is Renju, whatever it says.")
  private boolean renju;

  /** The content is kept because a pipe can be read only once. */
  private byte[] content = {};

  public static SavedGame at(Path file) {
    SavedGame saved = new SavedGame();
    saved.file = file;
    return saved;
  }

  public Path file() {
    return file;
  }

  public GameFile read(Catalog catalog, Io io) {
    try {
      Optional<FiveRule> rule = givenRule();
      content = SavedText.readBytes(file);
      GameFile game =
          GameFile.parse(content, catalog.all(), rule, note -> io.complain(file + ": " + note));
      if (rule.isPresent() && game.format() == Format.NOUGHTS) {
        throw new NotationException(
            (renju ? "--renju" : "--exact")
                + " is for SGF and psq; a saved game has its own options");
      }
      return game;
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    } catch (NotationException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    }
  }

  private Optional<FiveRule> givenRule() {
    if (exact && renju) {
      throw Failure.badInput("Give either --exact or --renju, not both");
    }
    return Optional.of(renju ? FiveRule.RENJU : FiveRule.STANDARD).filter(unused -> exact || renju);
  }

  /**
   * Returns the seat that the file calls {@code word}. It refuses one that the library allows, such
   * as a person's name, but that cannot play here.
   */
  public Seat seat(Seats seats, Player player, String word) {
    Optional<Seat> seat = seats.named(word);
    if (seat.isPresent()) {
      return seat.get();
    }
    String option = "--" + player.name().toLowerCase(Locale.ROOT);
    String problem =
        switch (word) {
          case Seats.ENGINE ->
              "An outside engine played here; name it again, with " + option + " 'engine:COMMAND'";
          case Seats.TRAINED ->
              "A model played here; name it again, with " + option + " trained:FILE";
          default -> seats.unknown(word);
        };
    throw Failure.badInput(file + ": line " + lineOf(player.name()) + ": " + problem);
  }

  private long lineOf(String keyword) {
    String seatLine = "(?is)" + keyword + "(?!-).*";
    return 1
        + SavedText.decode(content)
            .lines()
            .takeWhile(line -> !LineReader.trim(line).matches(seatLine))
            .count();
  }
}
