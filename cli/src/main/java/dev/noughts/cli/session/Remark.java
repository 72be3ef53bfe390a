package dev.noughts.cli.session;

import dev.noughts.cli.report.Words;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a review says of one move.
 *
 * @param number counted from 1
 * @param move as the game writes it
 * @param sign {@code ??} if it is proved to change the result, {@code ?} for a mistake that may
 *     have, {@code ?!} if it only looks like one, or empty
 * @param better the other move that the text names
 * @param reasons what the game says that each of the two moves does
 */
public record Remark<M extends Move>(
    int number,
    Player mover,
    String move,
    String sign,
    String text,
    Optional<M> better,
    List<String> reasons,
    Standing before,
    Standing after) {
  static final String NOT_PROVED = "not proved";

  private static final String INDENT = " ".repeat(7);

  /** Returns whether it says more than that the move is not proved. */
  public boolean isNotable() {
    return !text.isEmpty() && !text.startsWith(NOT_PROVED);
  }

  /** Returns the remark as a terminal shows it. */
  public List<String> lines() {
    String said =
        text.isEmpty() ? "" : sign.isEmpty() ? "  (" + text + ")" : "  " + sign + " " + text;
    List<String> lines = new ArrayList<>();
    lines.add(String.format(Locale.ROOT, "%3d. %s  %s%s", number, Words.of(mover), move, said));
    for (String reason : reasons) {
      Words.wrap(reason, Words.WIDTH - INDENT.length()).forEach(line -> lines.add(INDENT + line));
    }
    return lines;
  }
}
