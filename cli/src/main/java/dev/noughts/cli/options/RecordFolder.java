package dev.noughts.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.text.Replies;
import dev.noughts.core.GameRecord;
import dev.noughts.core.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The folder of {@code --record}. Each game takes the next number that no file has. */
public final class RecordFolder {
  private final Path folder;
  private int number;

  /** Makes the folder if need be, and refuses one that cannot be written to. */
  public RecordFolder(Path folder) {
    this.folder = folder;
    try {
      if (!Files.isWritable(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
        throw new AccessDeniedException(folder.toString());
      }
    } catch (FileAlreadyExistsException e) {
      throw Failure.badInput("Cannot save to " + folder + ": It is not a folder");
    } catch (IOException e) {
      throw Failure.badInput(Replies.cannotSave(folder, e));
    }
  }

  /** Writes a game, and returns an error message if that fails. */
  public Optional<String> add(GameRecord<?, ?> game) {
    while (true) {
      Path file = folder.resolve(String.format(Locale.ROOT, "game-%04d.noughts", ++number));
      try {
        // An earlier match may have taken the name, or one that is running at the same time.
        if (AtomicFile.create(file, out -> out.write(game.format().getBytes(UTF_8)))) {
          return Optional.empty();
        }
      } catch (IOException e) {
        return Optional.of(Replies.cannotSave(file, e));
      }
    }
  }
}
