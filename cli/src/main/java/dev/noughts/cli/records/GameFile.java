package dev.noughts.cli.records;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.SavedText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * A game read from a file of any {@link Format}.
 *
 * @param comments another program's comments, keyed by the number of moves before each
 * @param resigned the player who resigned after the last move, if the file says so
 */
public record GameFile(
    Format format,
    GameRecord<?, ?> record,
    Map<Integer, String> comments,
    Optional<Player> resigned) {
  /**
   * Reads a game, and tells {@code notes} of what it had to leave or assume.
   *
   * @param exact whether another program's game is known to follow the exact rule
   * @throws NotationException with the cause, if the content is not a game
   */
  public static GameFile parse(
      byte[] content,
      List<Variant> variants,
      Variant gomoku,
      boolean exact,
      Consumer<String> notes) {
    Format format = Format.of(content);
    String decoded = format == Format.SGF ? SgfCharset.decode(content) : SavedText.decode(content);
    String text = decoded.replace("\uFEFF", "");
    if (text.isBlank()) {
      throw new NotationException("The file is empty");
    }
    if (format == Format.NOUGHTS) {
      return new GameFile(format, GameRecord.parse(decoded, variants), Map.of(), Optional.empty());
    }
    Transcript game = format == Format.PSQ ? Psq.read(text) : Sgf.read(text, notes);
    return new GameFile(
        format,
        (exact ? game.withExactRule() : game).replay(gomoku),
        game.comments(),
        game.resigned());
  }

  /** Writes the game, which must be one of Gomoku unless the format is ours. */
  public String write(Format wanted, Consumer<String> notes) {
    if (wanted == Format.NOUGHTS) {
      return withComments(record.format());
    }
    Transcript game = Transcript.of(record, comments);
    if (wanted == Format.PSQ && !comments.isEmpty()) {
      notes.accept("The format psq has no place for the comments");
    }
    return wanted == Format.PSQ ? Psq.write(game) : Sgf.write(game);
  }

  private String withComments(String saved) {
    List<String> lines = saved.lines().toList();
    int position = lines.size() - 1 - record.game().moves().size();
    StringJoiner text = new StringJoiner("\n", "", "\n");
    for (int i = 0; i < lines.size(); i++) {
      text.add(lines.get(i));
      comments
          .getOrDefault(i - position, "")
          .lines()
          .forEach(line -> text.add("# " + Lines.printable(line, Integer.MAX_VALUE)));
    }
    return text.toString();
  }
}
