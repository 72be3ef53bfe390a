package dev.noughts.variants.records;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which game and rule an {@link SgfTree} is of, and has it replayed under them. */
final class SgfReader {
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,3})(:\\1)?");
  private static final Pattern SPEAKS_OF_RENJU = Pattern.compile("(?i)renju|\\brif\\b|[连連]珠");

  /** Five in a row is 4. Its programs also write 1 and 5, which stand for Go and for Morris. */
  private static final Set<String> FIVE_IN_A_ROW = Set.of("1", "4", "5");

  private static final Map<String, String> OTHER_GAMES =
      Map.of(
          "2",
          "Othello",
          "3",
          "chess",
          "6",
          "backgammon",
          "7",
          "Chinese chess",
          "8",
          "shogi",
          "9",
          "Lines of Action",
          "10",
          "Ataxx",
          "11",
          "Hex",
          "18",
          "Amazons",
          "21",
          "TwixT");

  private SgfReader() {}

  static GameRecord<?, ?> read(SgfTree game, Optional<FiveRule> given, Consumer<String> notes) {
    Optional<FiveRule> named = given.or(() -> game.info("RU").flatMap(FiveRule::named));
    int size = size(game);
    checkIsFiveInARow(game, size, named.isPresent());
    List<NotationException> faults = new ArrayList<>();
    for (FiveRule rule : named.map(List::of).orElseGet(() -> likelyRules(game))) {
      try {
        Replay replay = new Replay(game, rule, size);
        if (named.isEmpty() && rule == FiveRule.RENJU) {
          notes.accept("The file names no rule, and is read as Renju for its title or event");
        } else if (named.isEmpty()) {
          game.info("RU")
              .ifPresent(
                  name ->
                      notes.accept(
                          "The rule '" + Lines.printable(name, 30) + "' is read as plain Gomoku"));
        }
        replay.notes().forEach(notes);
        return replay.record();
      } catch (NotationException fault) {
        faults.add(fault);
      }
    }
    throw faults.get(0);
  }

  /** Play that goes on after six in a row rules out free-style, and after a foul Renju. */
  private static List<FiveRule> likelyRules(SgfTree game) {
    return Stream.of("GN", "EV")
            .flatMap(key -> game.info(key).stream())
            .anyMatch(SPEAKS_OF_RENJU.asPredicate())
        ? List.of(FiveRule.RENJU, FiveRule.FREESTYLE, FiveRule.STANDARD)
        : List.of(FiveRule.FREESTYLE, FiveRule.STANDARD);
  }

  private static void checkIsFiveInARow(SgfTree game, int size, boolean hasRule) {
    String number = game.info("GM").orElse("4");
    boolean hasKomi = game.info("KM").filter(it -> it.matches(".*[1-9].*")).isPresent();
    if (number.equals("1") && size == 19 && hasKomi && !hasRule) {
      throw new NotationException(
          "This is a game of Go, with komi; SGF is read only for Gomoku and Renju");
    } else if (!FIVE_IN_A_ROW.contains(number)) {
      String name =
          OTHER_GAMES.getOrDefault(number, "the kind GM[" + Lines.printable(number, 10) + "]");
      throw new NotationException(
          "This is a game of " + name + "; SGF is read only for Gomoku and Renju");
    }
  }

  private static int size(SgfTree game) {
    String usual = game.info("GM").equals(Optional.of("1")) ? "19" : "15";
    Matcher size = SIZE.matcher(game.info("SZ").orElse(usual));
    if (!size.matches()) {
      throw new NotationException("SZ must be the side of a square board");
    }
    return Integer.parseInt(size.group(1));
  }
}
