package dev.noughts.cli.options;

import com.google.common.primitives.Booleans;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.SavedText;
import dev.noughts.variants.records.FiveRule;
import dev.noughts.variants.records.GameFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The FILE argument of a command that reads a saved game. */
public final class SavedGame {
  public static final String NUMBER = "Which game of a file of several, counted from 1.";

  @Parameters(
      paramLabel = "FILE",
      description =
          "A saved game; Gomoku or Renju in SGF, psq or renju.net's XML; or a list of moves.")
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  private Path file;

  @Option(names = "--exact", description = "In this SGF or psq game, six in a row do not win.")
  private boolean exact;

  @Option(names = "--renju", description = "This SGF or psq game is Renju, whatever it says.")
  private boolean renju;

  @Option(names = "--number", paramLabel = "N", description = NUMBER)
  private @Nullable Integer number;

  /** The content is kept because a pipe can be read only once. */
  private byte[] content = {};

  private boolean isOurs;

  public static SavedGame at(Path file, @Nullable Integer number) {
    SavedGame saved = new SavedGame();
    saved.file = file;
    saved.number = number;
    return saved;
  }

  public Path file() {
    return file;
  }

  public GameFile open(Catalog catalog) {
    try {
      content = SavedText.readBytes(file);
      return GameFile.parse(content, catalog.all());
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    } catch (NotationException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    }
  }

  /** Reads the chosen game, which is one of {@code named} if the user has given {@code --game}. */
  public GameRecord<?, ?> read(Catalog catalog, Optional<Settings> named, Io io) {
    Optional<Settings> given = given(named);
    GameFile games = open(catalog);
    isOurs = games.isSavedGame();
    Consumer<String> notes = note -> io.complain(file + ": " + note);
    int index = number == null ? 0 : number - 1;
    if (index < 0 || index >= games.size()) {
      throw Failure.badInput(
          file + ": --number must be from 1 to " + games.size() + ", not " + number);
    } else if (number == null && games.size() > 1) {
      notes.accept(
          "The file holds "
              + games.size()
              + " games, and this is the first. Choose one with --number; 'review --list' shows them");
    } else if (isOurs
        && named.isPresent()
        && named.get().equals(Settings.of(games.game(index, notes).settings().variant()))) {
      return games.game(index, notes); // The option has only said where the game's source is.
    } else if (isOurs && given.isPresent()) {
      String option = named.isPresent() ? "--game" : renju ? "--renju" : "--exact";
      throw Failure.badInput(
          file
              + ": "
              + option
              + " is for SGF, psq and lists of moves; a saved game has its own options");
    }
    try {
      return given.isPresent() ? games.game(index, given.get(), notes) : games.game(index, notes);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(
          file
              + ": "
              + e.getMessage()
              + (games.isMoveList() && given.isEmpty()
                  ? ", as in 'convert FILE --game gomoku --to noughts'"
                  : ""));
    }
  }

  /** Returns whether what was read is in our own format. */
  public boolean isOurs() {
    return isOurs;
  }

  private Optional<Settings> given(Optional<Settings> named) {
    if (Booleans.countTrue(exact, renju, named.isPresent()) > 1) {
      throw Failure.badInput(
          named.isPresent()
              ? "Give either --game or its rule, not both"
              : "Give either --exact or --renju, not both");
    }
    return exact || renju
        ? Optional.of((renju ? FiveRule.RENJU : FiveRule.STANDARD).settings(15))
        : named;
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
