package dev.noughts.variants.records;

import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.SavedText;
import dev.noughts.variants.opening.Swap2;
import dev.noughts.variants.opening.Swap2Choice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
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
   * @param rule the rule of another program's game, if the user has named it
   * @throws NotationException with the cause, if the content is not a game
   */
  public static GameFile parse(
      byte[] content,
      Iterable<? extends Variant> variants,
      Optional<FiveRule> rule,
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
    return rule.map(game::withRule).orElse(game).replay(format, notes);
  }

  /** Writes the game, which must be five in a row unless the format is ours. */
  public String write(Format wanted, Consumer<String> notes) {
    if (wanted == Format.NOUGHTS) {
      return withComments(record.format());
    }
    Transcript game = Transcript.of(Swap2.withoutOpening(record), commentsByStone());
    if (wanted == Format.PSQ && !comments.isEmpty()) {
      notes.accept("The format psq has no place for the comments");
    }
    return wanted == Format.PSQ ? Psq.write(game) : Sgf.write(game);
  }

  /** A choice of Swap2 places no stone, so its comment joins that of the stone before it. */
  private Map<Integer, String> commentsByStone() {
    Map<Integer, String> byStone = new TreeMap<>();
    List<? extends Move> moves = record.game().moves();
    new TreeMap<>(comments)
        .forEach(
            (played, text) -> {
              long choices =
                  moves.stream().limit(played).filter(Swap2Choice.class::isInstance).count();
              byStone.merge(played - (int) choices, text, (old, more) -> old + "\n" + more);
            });
    return byStone;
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
