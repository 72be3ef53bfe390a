package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A game as it is saved: the variant and its options, the players, the starting position and the
 * moves. Immutable. As text:
 *
 * <pre>
 * noughts 1
 * game tictactoe
 * option size 3
 * first human
 * second best
 * position .../.../...
 * move 2,2
 * </pre>
 *
 * <p>A record with a {@linkplain #withName name} is written as format 2, which has the lines {@code
 * first-name} and {@code second-name} too.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class GameRecord<B extends Board, M extends Move> {

  private static final int MAX_NAME = 200;

  private final Settings settings;
  private final NotatedRules<B, M> rules;
  private final Map<Player, String> seats;
  private final Map<Player, String> names;
  private final Game<B, M> game;

  private GameRecord(
      Settings settings,
      NotatedRules<B, M> rules,
      Map<Player, String> seats,
      Map<Player, String> names,
      Game<B, M> game) {
    this.settings = settings;
    this.rules = rules;
    this.seats = seats;
    this.names = names;
    this.game = game;
  }

  /**
   * Returns the record of a new game between two seats called {@code human}.
   *
   * @throws IllegalArgumentException if the variant refuses the settings
   */
  public static GameRecord<?, ?> start(Settings settings) {
    return start(settings, settings.variant().rules(settings));
  }

  private static <B extends Board, M extends Move> GameRecord<B, M> start(
      Settings settings, NotatedRules<B, M> rules) {
    return new GameRecord<>(settings, rules, Map.of(), Map.of(), Game.start(rules));
  }

  /**
   * Returns the record of a game between two seats called {@code human}.
   *
   * @throws IllegalArgumentException unless one of {@code variants} has {@linkplain
   *     Variant#settingsOf settings for} the game's rules
   */
  public static <B extends Board, M extends Move> GameRecord<B, M> of(
      Game<B, M> game, Iterable<? extends Variant> variants) {
    for (Variant variant : variants) {
      Optional<Settings> settings = variant.settingsOf(game.rules());
      if (settings.isPresent()) {
        return start(settings.get()).as(game.rules()).withGame(game);
      }
    }
    throw new IllegalArgumentException("No variant has settings for " + game.rules());
  }

  /**
   * Returns this record with the types of {@code expected}.
   *
   * @throws IllegalArgumentException unless those equal this record's {@link #rules}
   */
  @SuppressWarnings("unchecked") // Equal rules have the same positions and moves.
  public <C extends Board, N extends Move> GameRecord<C, N> as(Rules<C, N> expected) {
    checkArgument(rules.equals(expected), "The record is of %s, not of %s", rules, expected);
    return (GameRecord<C, N>) this;
  }

  /**
   * Reads a record of one of {@code variants}. Letter case, blank lines, spaces at the ends of
   * lines, CRLF, a byte-order mark and comments from {@code #} on make no difference.
   *
   * @throws NotationException with the line and the cause, if the text is damaged, holds an illegal
   *     move or has a newer version
   */
  public static GameRecord<?, ?> parse(String text, Iterable<? extends Variant> variants) {
    return new RecordParser(text).parse(variants);
  }

  /**
   * Reads a UTF-8 file or pipe as {@link #parse} reads text.
   *
   * @throws NotationException also if the file is over 1 MB, or is not UTF-8
   */
  public static GameRecord<?, ?> read(Path file, Iterable<? extends Variant> variants)
      throws IOException {
    return parse(SavedText.decode(SavedText.readBytes(file)), variants);
  }

  /**
   * Writes this record to {@code file} in one step: if that fails or the program is killed, the
   * file keeps its old content. A symbolic link is followed, even to a file that does not exist
   * yet.
   *
   * @throws IOException also if the file holds anything but a saved game. It then stays as it is
   */
  public void write(Path file) throws IOException {
    AtomicFile.write(file, FileKind.SAVED_GAME, out -> out.write(format().getBytes(UTF_8)));
  }

  /** Returns the text that {@link #write} writes and {@link #parse} reads. */
  public String format() {
    StringJoiner text = Header.start(FileKind.SAVED_GAME, names.isEmpty() ? 1 : 2, settings);
    for (Player player : Player.values()) {
      text.add(RecordParser.seatKeyword(player) + " " + seat(player));
      name(player).ifPresent(name -> text.add(RecordParser.nameKeyword(player) + " " + name));
    }
    text.add(("position " + rules.formatBoard(game.startingBoard())).strip());
    game.moves().forEach(move -> text.add("move " + rules.formatMove(move)));
    return text.toString();
  }

  /** Returns the variant and its options. */
  public Settings settings() {
    return settings;
  }

  /** Returns the rules that the settings choose. */
  public NotatedRules<B, M> rules() {
    return rules;
  }

  /** Returns the game so far. */
  public Game<B, M> game() {
    return game;
  }

  /**
   * Returns the seat of {@code player}: the kind of player, in lower case, such as {@code human} or
   * {@code best}.
   */
  public String seat(Player player) {
    return seats.getOrDefault(player, "human");
  }

  /** Returns what {@code player} is called, if that is known. */
  public Optional<String> name(Player player) {
    return Optional.ofNullable(names.get(player));
  }

  /**
   * Returns this record after a move, written in the game's notation.
   *
   * @throws NotationException if the text is not a move
   * @throws IllegalMoveException if the move cannot be made
   */
  public GameRecord<B, M> play(String move) {
    return withGame(game.play(rules.parseMove(game.board(), move)));
  }

  /**
   * Returns this record with another game.
   *
   * @throws IllegalArgumentException unless the game's rules equal this record's {@link #rules}
   */
  public GameRecord<B, M> withGame(Game<B, M> game) {
    checkArgument(game.rules().equals(rules), "The game does not follow the record's own rules");
    return new GameRecord<>(settings, rules, seats, names, game);
  }

  /**
   * Returns this record with {@code who} playing {@code player}.
   *
   * @throws NotationException unless {@code who} is one word of letters, digits and hyphens
   */
  public GameRecord<B, M> withSeat(Player player, String who) {
    String seat = who.toLowerCase(Locale.ROOT);
    if (!seat.matches("[\\p{L}\\p{N}-]+")) {
      throw new NotationException("A seat is one word, such as human or best, not '" + who + "'");
    }
    return new GameRecord<>(settings, rules, with(seats, player, seat), names, game);
  }

  /**
   * Returns this record with a name for {@code player}, such as "Ann Lee". Spaces at its ends are
   * removed. An empty name removes it.
   *
   * @throws NotationException unless it is one line of at most 200 characters, with no control
   *     character
   */
  public GameRecord<B, M> withName(Player player, String name) {
    if (name.length() > MAX_NAME || !name.matches("[^\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]*")) {
      throw new NotationException("A name is one line of at most 200 printable characters");
    }
    return new GameRecord<>(
        settings, rules, seats, with(names, player, LineReader.trim(name)), game);
  }

  private static Map<Player, String> with(Map<Player, String> words, Player player, String word) {
    Map<Player, String> changed = new HashMap<>(words);
    changed.compute(player, (same, old) -> word.isEmpty() ? null : word);
    return changed;
  }

  /** Records are equal when their text is. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord<?, ?> record && format().equals(record.format());
  }

  @Override
  public int hashCode() {
    return format().hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
