package dev.noughts.cli.session;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Variant;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one game to files, and never over a file that holds anything else. */
public final class Saver {
  /** Thrown instead of writing over a file that holds something else. */
  public static final class ForeignFileException extends FileSystemException {
    private static final long serialVersionUID = 1;

    private ForeignFileException(Path file) {
      super(file.toString());
    }
  }

  /** The game as it was last read from or written to each file. */
  private final Map<Path, GameRecord<?, ?>> ours = new HashMap<>();

  private @Nullable Path followed;

  /**
   * Returns a saver that autosaves to the file from which a game was read, unless that is a pipe.
   */
  public static Saver resuming(Path file, GameRecord<?, ?> content) {
    Saver saver = new Saver();
    saver.ours.put(file, content);
    saver.followed = Files.isRegularFile(file) ? file : null;
    return saver;
  }

  /** Makes {@code file} the autosave file, which is written after every move. */
  public void follow(Path file) throws IOException {
    checkIsOurs(file);
    followed = file;
  }

  /** Returns a saver for the next game, which autosaves to a numbered file beside this game's. */
  Saver next() {
    Saver next = new Saver();
    if (followed != null) {
      String name = followed.getFileName().toString();
      int end = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
      String stem = name.substring(0, end).replaceFirst("-[0-9]$", "");
      for (int n = 2;
          next.followed == null || Files.exists(next.followed, LinkOption.NOFOLLOW_LINKS);
          n++) {
        next.followed = followed.resolveSibling(stem + "-" + n + name.substring(end));
      }
    }
    return next;
  }

  Optional<Path> followed() {
    return Optional.ofNullable(followed);
  }

  /** Brings the autosave file up to date. */
  void update(GameRecord<?, ?> record) throws IOException {
    if (followed != null && !record.equals(ours.get(followed))) {
      save(followed, record);
    }
  }

  void save(Path file, GameRecord<?, ?> record) throws IOException {
    checkIsOurs(file);
    record.write(file);
    ours.put(file, record);
  }

  private void checkIsOurs(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > 0 && !holdsOurGame(file)) {
      throw new ForeignFileException(file);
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
}
