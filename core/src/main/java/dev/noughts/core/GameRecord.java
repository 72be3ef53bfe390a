package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.SavedText;
import dev.noughts.core.internal.WrittenMoves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game as it is saved: the variant and its options, the players, the starting position, and a
 * tree of moves with its comments and result. Immutable. As text:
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
 * <p>It is written in the oldest format that can hold it: 2 if it has a {@linkplain #withName
 * name}, and 3 if it has a variation, an {@link Ending} or a property.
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

  /** Never changed, and never handed out. */
  private final MoveNode<B, M> current;

  private GameRecord(
      Settings settings,
      NotatedRules<B, M> rules,
      Map<Player, String> seats,
      Map<Player, String> names,
      MoveNode<B, M> current) {
    this.settings = settings;
    this.rules = rules;
    this.seats = seats;
    this.names = names;
    this.current = current;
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
    return new GameRecord<>(settings, rules, Map.of(), Map.of(), MoveNode.endOf(Game.start(rules)));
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
   * lines, CRLF and a byte-order mark make no difference. Text from {@code #} on is a comment on
   * the move before it.
   *
   * @throws NotationException with the line and the cause, if the text is damaged, holds an illegal
   *     move or has a newer version
   */
  public static GameRecord<?, ?> parse(String text, Iterable<? extends Variant> variants) {
    return RecordReader.read(text, variants);
  }

  /**
   * Reads a UTF-8 file or pipe as {@link #parse} reads text.
   *
   * @throws NotationException also if the file is over 100 MB, or is not UTF-8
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
    return RecordWriter.write(this, current);
  }

  /** Returns the variant and its options. */
  public Settings settings() {
    return settings;
  }

  /** Returns the rules that the settings choose. */
  public NotatedRules<B, M> rules() {
    return rules;
  }

  /** Returns the game so far: the main line, unless {@link #withTree} chose another node. */
  public Game<B, M> game() {
    return current.game();
  }

  /** Returns the last node of {@link #game} in a copy of the tree, which the caller may change. */
  public MoveNode<B, M> tree() {
    return current.copy();
  }

  /** Returns how {@link #game} ended, if it did so before the rules ended it. */
  public Optional<Ending> ending() {
    return current.ending();
  }

  /** Returns who has won {@link #game}, by the rules or by its {@link #ending}. */
  public Optional<Outcome> outcome() {
    return current.outcome();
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
   * Returns this record after a move, written in the game's notation. The move joins the main line,
   * and what followed before becomes a variation.
   *
   * @throws NotationException if the text is not a move
   * @throws IllegalMoveException if the move cannot be made
   */
  public GameRecord<B, M> play(String move) {
    MoveNode<B, M> next = tree().child(rules.parseMove(game().board(), move));
    next.promote();
    return new GameRecord<>(settings, rules, seats, names, next);
  }

  /**
   * Returns this record with another game in place of its whole tree.
   *
   * @throws IllegalArgumentException unless the game's rules equal this record's {@link #rules}
   */
  public GameRecord<B, M> withGame(Game<B, M> game) {
    return withTree(MoveNode.endOf(game));
  }

  /**
   * Returns this record with a copy of the tree of {@code node}, whose game becomes {@link #game}.
   *
   * @throws IllegalArgumentException unless the game's rules equal this record's {@link #rules}
   */
  public GameRecord<B, M> withTree(MoveNode<B, M> node) {
    checkArgument(
        node.game().rules().equals(rules), "The game does not follow the record's own rules");
    return new GameRecord<>(settings, rules, seats, names, node.copy());
  }

  /**
   * Returns this record with the game that a list of moves makes from the initial position, such as
   * {@code h8 i9 j10} or {@code 1. h8 i9 2. j10}. Text that the rules read only as a position gives
   * the game that starts there.
   *
   * @throws NotationException with the cause, if the text is neither
   */
  public GameRecord<B, M> withMoves(String text) {
    return withGame(WrittenMoves.read(rules, text));
  }

  /**
   * Returns this record with {@code who} playing {@code player}.
   *
   * @throws NotationException unless {@code who} is one word of letters, digits, hyphens and colons
   */
  public GameRecord<B, M> withSeat(Player player, String who) {
    String seat = who.toLowerCase(Locale.ROOT);
    if (!seat.matches("[\\p{L}\\p{N}:-]+")) {
      throw new NotationException("A seat is one word, such as human or best, not '" + who + "'");
    }
    return new GameRecord<>(settings, rules, with(seats, player, seat), names, current);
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
        settings, rules, seats, with(names, player, LineReader.trim(name)), current);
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
