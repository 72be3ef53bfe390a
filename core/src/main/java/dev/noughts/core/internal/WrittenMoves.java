package dev.noughts.core.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a game from its moves as people write them down, in any game's notation. */
public final class WrittenMoves {
  /** The number before a pair of moves, as in "2. e1 c1" or "2) e1 c1". */
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w(.])([0-9]{1,3})[.)](?=\\s|[a-zA-Z])");

  private static final CharMatcher GAP = LineReader.SPACE.or(CharMatcher.anyOf(",;"));

  /** A move may itself hold a space or a comma, so the coarsest separators are tried first. */
  private static final List<Splitter> SEPARATORS =
      List.of(
          Splitter.on(CharMatcher.anyOf("\r\n;")),
          Splitter.on(LineReader.SPACE.or(CharMatcher.is(';'))),
          Splitter.on(GAP));

  /**
   * These cut "h8i9" and "4453" apart, and count only if the game reads such text as a position.
   */
  private static final List<Splitter> CUTS =
      List.of(Splitter.onPattern("(?<=[0-9])(?![0-9])"), Splitter.fixedLength(1));

  /** The moves up to the first fault, if there is one. */
  private record Reading<B extends Board, M extends Move>(
      Game<B, M> game, Optional<String> fault) {}

  private WrittenMoves() {}

  /** Returns the game of a list of moves, or else the game that starts at a written position. */
  public static <B extends Board, M extends Move> Game<B, M> read(
      NotatedRules<B, M> rules, String text) {
    B position;
    try {
      position = rules.parseBoard(LineReader.trim(text));
    } catch (IllegalArgumentException noPosition) {
      Reading<B, M> best =
          readings(rules, text, SEPARATORS.stream())
              .max(
                  Comparator.comparing((Reading<B, M> it) -> it.fault.isEmpty())
                      .thenComparing(it -> it.game.moves().size()))
              .orElseThrow(() -> noPosition);
      if (best.fault.isPresent()) {
        throw new NotationException(best.fault.get());
      }
      return best.game;
    }
    return readings(rules, text, Stream.concat(SEPARATORS.stream(), CUTS.stream()))
        .filter(it -> it.fault.isEmpty() && it.game.board().equals(position))
        .map(Reading::game)
        .findFirst()
        .orElseGet(() -> Game.start(rules, position));
  }

  private static <B extends Board, M extends Move> Stream<Reading<B, M>> readings(
      NotatedRules<B, M> rules, String text, Stream<Splitter> splitters) {
    String moves = withoutNumbers(text);
    return splitters
        .map(splitter -> play(rules, splitter.trimResults(GAP).omitEmptyStrings().split(moves)))
        .filter(it -> !it.game.moves().isEmpty());
  }

  private static <B extends Board, M extends Move> Reading<B, M> play(
      NotatedRules<B, M> rules, Iterable<String> moves) {
    Game<B, M> game = Game.start(rules);
    for (String move : moves) {
      try {
        game = game.play(rules.parseMove(game.board(), move));
      } catch (IllegalArgumentException e) {
        return new Reading<>(game, Optional.of(fault(game.moves().size() + 1, move, e)));
      }
    }
    return new Reading<>(game, Optional.empty());
  }

  /** Says which move of a list was refused, and why. */
  public static String fault(int number, String move, IllegalArgumentException refusal) {
    return "Move "
        + number
        + ", '"
        + Ascii.truncate(move, 12, "...")
        + "': "
        + refusal.getMessage();
  }

  /**
   * Replaces by line breaks the numbers of a numbered list, which count 1, 2, 3 from its very
   * start.
   */
  public static String withoutNumbers(String text) {
    List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
    for (int i = 0; i < numbers.size(); i++) {
      String before = text.substring(i == 0 ? 0 : numbers.get(i - 1).end(), numbers.get(i).start());
      if (!numbers.get(i).group(1).equals(String.valueOf(i + 1))
          || GAP.matchesAllOf(before) != (i == 0)) {
        return text;
      }
    }
    return numbers.isEmpty() ? text : NUMBER.matcher(text).replaceAll("\n");
  }
}
