package dev.noughts.ai.book;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of a book. An entry has a CRC-32 of the rest of its line, the least and the most that
 * the side to move gets, the position and perhaps a move.
 *
 * <pre>
 * noughts-book 2
 * game tictactoe
 * rules 0f4c1d2b9a7e6358
 * entries
 * 5f3e9a0c W5 W5 XO./.../... # 2,2
 * </pre>
 */
public final class BookText {

  private static final String BOUND = "(D|[WL](?:[0-9]{1,4}|[12][0-9]{4})?)";
  private static final Pattern FACT =
      Pattern.compile(BOUND + " " + BOUND + " ?([^#]*)(?:#([^#]*))?");

  private BookText() {}

  public static <B extends Board, M extends Move> String format(
      NotatedRules<B, M> rules, Entry<B, M> entry) {
    String fact =
        String.join(
                " ",
                format(Score.lower(entry.bounds())),
                format(Score.upper(entry.bounds())),
                rules.formatBoard(entry.board()),
                entry.move().map(move -> "# " + rules.formatMove(move)).orElse(""))
            .strip();
    return checksum(fact) + " " + fact;
  }

  private static String format(int score) {
    int plies = Score.END - Math.abs(score);
    return score == 0 ? "D" : (score > 0 ? "W" : "L") + (Math.abs(score) == 1 ? "" : plies);
  }

  private static String checksum(String fact) {
    return "%08x".formatted(Hashing.crc32().hashString(fact, UTF_8).asInt());
  }

  static boolean isIntact(String line) {
    int space = line.indexOf(' ');
    return space > 0 && line.substring(0, space).equals(checksum(line.substring(space + 1)));
  }

  /** Throws {@link IllegalArgumentException} with the cause, unless the line is an entry. */
  public static <B extends Board, M extends Move> Entry<B, M> parse(
      NotatedRules<B, M> rules, String line) {
    checkArgument(isIntact(line), "The entry is damaged: its checksum does not match");
    Matcher fact = FACT.matcher(line.substring(line.indexOf(' ') + 1));
    checkArgument(fact.matches(), "An entry is two bounds, a position and perhaps a move");
    int bounds = Score.bounds(parseScore(fact.group(1)), parseScore(fact.group(2)));
    B board = rules.parseBoard(fact.group(3).strip());
    Optional<M> move =
        Optional.ofNullable(fact.group(4)).map(it -> rules.parseMove(board, it.strip()));
    checkArgument(rules.outcome(board).isEmpty(), "The game is over in this position");
    checkArgument(
        move.isEmpty() || Score.valueOf(bounds) != Value.UNKNOWN, "A move needs a proved value");
    return new Entry<>(board, bounds, move);
  }

  private static int parseScore(String text) {
    int size = text.length() == 1 ? 1 : Score.END - Integer.parseInt(text.substring(1));
    return text.equals("D") ? 0 : text.startsWith("W") ? size : -size;
  }
}
