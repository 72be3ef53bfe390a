package dev.noughts.variants.records;

import com.google.common.base.Ascii;
import dev.noughts.core.Ending;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values of SGF's property RE, such as {@code W+R}. */
final class SgfResult {
  /** Our own property, for an ending anywhere but at the end of the main line. */
  static final String ELSEWHERE = "XR";

  private static final Pattern WIN = Pattern.compile("([bw])[a-z]*\\s*\\+\\s*(.?).*");

  private SgfResult() {}

  /** Returns nothing for an unknown result, or a game that was void. */
  static Optional<Ending> parse(String value, Player black) {
    String text = Ascii.toLowerCase(value.strip());
    Matcher win = WIN.matcher(text);
    if (!win.matches()) {
      return Optional.of(new Ending(Outcome.DRAW, Ending.Reason.UNSTATED))
          .filter(unused -> text.matches("0|d|draw|jigo"));
    }
    Ending.Reason reason =
        Stream.of(Ending.Reason.values())
            .filter(it -> letter(it).equalsIgnoreCase(win.group(2)))
            .findFirst()
            .orElse(Ending.Reason.UNSTATED);
    return Optional.of(Ending.lossOf(win.group(1).equals("b") ? black.opponent() : black, reason));
  }

  static String format(Outcome outcome, Optional<Ending> ending) {
    return outcome
        .winner()
        .map(
            winner ->
                SgfTree.letter(winner) + "+" + ending.map(it -> letter(it.reason())).orElse(""))
        .orElse("0");
  }

  private static String letter(Ending.Reason reason) {
    return reason == Ending.Reason.UNSTATED ? "" : reason.name().substring(0, 1);
  }
}
