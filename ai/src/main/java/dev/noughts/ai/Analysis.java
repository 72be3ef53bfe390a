package dev.noughts.ai;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.result.Survey;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value of a position and of each of its moves. Immutable.
 *
 * @param <M> the game's moves
 */
public final class Analysis<M extends Move> {
  private final Solution<M> solution;
  private final Map<M, Solution<M>> moves;
  private final List<M> guesses;
  private final List<Line<M>> lines;
  private final boolean linesWanted;

  Analysis(Survey<M> survey, Options<?> options, Meter meter) {
    solution = new Solution<>(survey.position(), options.margin(), meter);
    moves =
        ImmutableMap.copyOf(
            Maps.transformValues(
                survey.moves(),
                found ->
                    new Solution<>(found, options.margin(), solution.nodes(), solution.elapsed())));
    guesses = survey.bestGuesses();
    linesWanted = options.lines() > 0;
    lines = linesOf(survey).limit(linesWanted ? options.lines() : Options.GUESSES).toList();
  }

  /** The position's best move leads. Equal results go by margin, and then by distance. */
  private static <M extends Move> Stream<Line<M>> linesOf(Survey<M> survey) {
    Stream<Line<M>> proved =
        survey.moves().values().stream()
            .filter(it -> it.value() != Value.UNKNOWN)
            .sorted(
                Comparator.comparingInt((Finding<M> it) -> -it.margin().orElse(-Score.END))
                    .thenComparingInt(
                        it -> (it.value() == Value.WIN ? 1 : -1) * it.plies().orElse(Score.END)))
            .map(Line::proved);
    Stream<Line<M>> guessed =
        survey.guesses().stream().map(it -> Line.guessed(it.line(), it.expected(), it.depth()));
    return Stream.concat(proved, guessed)
        .sorted(
            Comparator.comparing(
                    (Line<M> it) -> survey.position().line().indexOf(it.moves().get(0)) != 0)
                .thenComparingDouble(it -> -it.expected()));
  }

  /** Returns the position's value and best move, with the nodes and time of the whole analysis. */
  public Solution<M> solution() {
    return solution;
  }

  /**
   * Returns every legal move, in the order of the rules, valued for the player who makes it. The
   * move starts its own line and counts in its plies; nodes and time are those of the whole
   * analysis.
   */
  public Map<M, Solution<M>> moves() {
    return moves;
  }

  /**
   * Returns the few moves that look best, the best first, if the {@linkplain Solution#bestMove best
   * move} is only a guess; otherwise none. Nothing is proved about them, nor about their order.
   */
  public List<M> guesses() {
    return guesses;
  }

  /**
   * Returns the best few ways to go on, each with another first move, starting with the {@linkplain
   * Solution#bestMove best move}'s. They are proved as far as their {@link Line#value} says, and
   * otherwise guesses. A finished game has none.
   *
   * @see Solver.Builder#lines
   */
  public List<Line<M>> lines() {
    return lines;
  }

  /**
   * Returns {@link Solution#toMap} of the position, with {@code moves}, a list of each one's {@code
   * move}, {@code value}, {@code plies} and any {@code margin}, and with {@code guesses} if there
   * are any. If there are guesses or a number of lines was set, it also has {@code lines}: each
   * one's {@code moves}, {@code value}, {@code expected} and {@code depth}.
   */
  public Map<String, @Nullable Object> toMap(Function<? super M, String> notation) {
    List<Map<String, @Nullable Object>> valued = new ArrayList<>();
    moves.forEach(
        (move, found) -> {
          Map<String, @Nullable Object> one = new LinkedHashMap<>();
          one.put("move", notation.apply(move));
          one.putAll(found.provedValues());
          valued.add(one);
        });
    Map<String, @Nullable Object> map = solution.toMap(notation);
    map.put("moves", valued);
    if (!guesses.isEmpty()) {
      map.put("guesses", guesses.stream().map(notation).toList());
    }
    if (linesWanted || !guesses.isEmpty()) {
      map.put("lines", lines.stream().map(line -> line.toMap(notation)).toList());
    }
    return map;
  }

  @Override
  public String toString() {
    return solution + " " + moves.values();
  }
}
