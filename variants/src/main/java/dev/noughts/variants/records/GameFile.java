package dev.noughts.variants.records;

import static com.google.common.base.Preconditions.checkElementIndex;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The games in a file: a saved game, SGF, psq, renju.net's XML or a list of moves. The content
 * tells which it is, since a pipe has no name. Immutable.
 */
public final class GameFile {
  /** A saved game may start with comments. */
  private static final Pattern OURS = Pattern.compile("(?i)(?:[\\s\\x{FEFF}]++|#.*+)*+noughts");

  private final String moves;
  private final Optional<GameRecord<?, ?>> saved;
  private final List<Supplier<SgfTree>> foreign;

  private GameFile(
      String moves, Optional<GameRecord<?, ?>> saved, List<Supplier<SgfTree>> foreign) {
    this.moves = moves;
    this.saved = saved;
    this.foreign = foreign;
  }

  /**
   * Reads a file or a pipe as {@link #parse} reads bytes.
   *
   * @throws NotationException also if it is over 100 MB
   */
  public static GameFile read(Path file, Iterable<? extends Variant> variants) throws IOException {
    return parse(SavedText.readBytes(file), variants);
  }

  /**
   * Finds the games in a file's content. A saved game must be of one of {@code variants}.
   *
   * @throws NotationException with the cause, if the file is empty or damaged as a whole
   */
  public static GameFile parse(byte[] content, Iterable<? extends Variant> variants) {
    String utf8 = new String(content, UTF_8);
    String start = LineReader.trim(utf8);
    if (start.isEmpty()) {
      throw new NotationException("The file is empty");
    } else if (start.indexOf('\0') >= 0 && !SgfParser.isOne(start)) {
      throw new NotationException(SavedText.NOT_UTF_8);
    } else if (OURS.matcher(start).lookingAt()) {
      return new GameFile(
          "", Optional.of(GameRecord.parse(SavedText.decode(content), variants)), List.of());
    } else if (Psq.isOne(start)) {
      return new GameFile("", Optional.empty(), List.of(() -> Psq.read(utf8)));
    } else if (RenjuNet.isOne(start) || SgfParser.isOne(start)) {
      String text = ForeignText.decode(content, utf8);
      return new GameFile(
          "",
          Optional.empty(),
          RenjuNet.isOne(start) ? RenjuNet.games(LineReader.trim(text)) : SgfParser.games(text));
    }
    return new GameFile(start, Optional.empty(), List.of());
  }

  /** Returns whether this is a saved game of Noughts. */
  public boolean isSavedGame() {
    return saved.isPresent();
  }

  /**
   * Returns whether this is in no format that names its game, and so is taken for a list of moves.
   */
  public boolean isMoveList() {
    return saved.isEmpty() && foreign.isEmpty();
  }

  /** Returns the number of games, which is at least 1. */
  public int size() {
    return Math.max(1, foreign.size());
  }

  /** Returns a line that tells a game from the others, such as its players. Games count from 0. */
  public String title(int index) {
    checkElementIndex(index, size());
    try {
      return foreign.isEmpty() ? "The only game" : foreign.get(index).get().title();
    } catch (NotationException e) {
      return "Damaged: " + e.getMessage();
    }
  }

  /**
   * Returns a game, and tells {@code notes} of what it had to leave out or assume.
   *
   * @param index counted from 0
   * @throws NotationException with the cause, if the game is damaged or the file does not name it
   */
  public GameRecord<?, ?> game(int index, Consumer<String> notes) {
    checkElementIndex(index, size());
    if (isMoveList()) {
      throw new NotationException(
          "This is not a saved game, which starts with 'noughts 1', nor SGF, psq or XML. If it is a list of moves, name its game");
    }
    return saved.orElseGet(() -> replay(index, Optional.empty(), notes));
  }

  /**
   * Does the same for a file that is known to be of this game. A list of moves is played under the
   * settings. Another program's file takes its {@link FiveRule} from them, whatever it says itself.
   *
   * @throws NotationException also for a saved game, which has its own settings
   */
  public GameRecord<?, ?> game(int index, Settings settings, Consumer<String> notes) {
    checkElementIndex(index, size());
    if (isSavedGame()) {
      throw new NotationException("A saved game has its own game and options");
    } else if (isMoveList()) {
      return GameRecord.start(settings.variant().settingsToFit(moves, settings)).withMoves(moves);
    }
    Optional<FiveRule> rule = FiveRule.of(settings.variant().rules(settings));
    if (rule.isEmpty()) {
      throw new NotationException(
          "This format holds only Gomoku and Renju, not " + settings.variant().name());
    }
    return replay(index, rule, notes);
  }

  private GameRecord<?, ?> replay(int index, Optional<FiveRule> rule, Consumer<String> notes) {
    GameRecord<?, ?> record = SgfReader.read(foreign.get(index).get(), rule, notes);
    if (record.format().contains("\uFFFD")) {
      notes.accept("Some text is not in the file's character set, and is shown as \uFFFD");
    }
    return record;
  }
}
