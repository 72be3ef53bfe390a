package dev.noughts.cli;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one game to files, and never over a file that holds anything else. */
final class Saver {
  /** The game as it was last read from or written to each file. */
  private final Map<Path, GameRecord<?, ?>> ours = new HashMap<>();

  private @Nullable Path followed;

  static Saver resuming(Path file, GameRecord<?, ?> content) {
    Saver saver = new Saver();
    saver.ours.put(file, content);
    saver.followed = file;
    return saver;
  }

  /** Makes {@code file} the one that follows the game move by move. */
  void follow(Path file) {
    try {
      checkIsOurs(file);
    } catch (IOException e) {
      throw Failure.badInput(complaint(file, e) + "; resume it, or choose another name");
    }
    followed = file;
  }

  /** Returns a saver for the next game, which follows a numbered file beside this game's. */
  Saver next() {
    Saver next = new Saver();
    if (followed != null) {
      String name = followed.getFileName().toString();
      int end = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
      String stem = name.substring(0, end).replaceFirst("-[0-9]$", "");
      for (int n = 2; next.followed == null || Files.exists(next.followed); n++) {
        next.followed = followed.resolveSibling(stem + "-" + n + name.substring(end));
      }
    }
    return next;
  }

  Optional<Path> followed() {
    return Optional.ofNullable(followed);
  }

  /** Brings the followed file up to date, and returns the complaint if that fails. */
  Optional<String> update(GameRecord<?, ?> record) {
    return followed == null || record.equals(ours.get(followed))
        ? Optional.empty()
        : save(followed, record);
  }

  /** Writes the game, and returns the complaint if that fails. */
  Optional<String> save(Path file, GameRecord<?, ?> record) {
    try {
      checkIsOurs(file);
      record.write(file);
      ours.put(file, record);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(complaint(file, e));
    }
  }

  private void checkIsOurs(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > 0 && !holdsOurGame(file)) {
      throw new IOException("It exists and is not this game's");
    }
  }

  private boolean holdsOurGame(Path file) throws IOException {
    List<Variant> variants = ours.values().stream().map(it -> it.settings().variant()).toList();
    try {
      return ours.containsValue(GameRecord.read(file, variants));
    } catch (NotationException e) {
      return false;
    }
  }

  private static String complaint(Path file, IOException cause) {
    return "Cannot save to " + file + ": " + Failure.reason(cause);
  }
}
