package dev.noughts.ai;

import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.result.Finding;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a search found out about a position, or about one move in it. Immutable.
 *
 * @param <M> the game's moves
 */
public final class Solution<M extends Move> {
  private final Finding<M> finding;
  private final boolean marginWanted;
  private final long nodes;
  private final Duration elapsed;

  Solution(Finding<M> finding, boolean marginWanted, Meter meter) {
    this(finding, marginWanted, meter.nodes(), meter.elapsed());
  }

  Solution(Finding<M> finding, boolean marginWanted, long nodes, Duration elapsed) {
    this.finding = finding;
    this.marginWanted = marginWanted;
    this.nodes = nodes;
    this.elapsed = elapsed;
  }

  /** Returns the proved value for the side to move, or {@link Value#UNKNOWN}. */
  public Value value() {
    return finding.value();
  }

  /**
   * Returns a move that keeps the value, at the distance if that is known; or the best guess if the
   * value is unknown. Only a finished game has none. Whatever the limits, it wins at once if a move
   * does, and does not let the opponent win at once if a look at 200,000 positions can help that. A
   * {@link #margin} comes before all of this.
   */
  public Optional<M> bestMove() {
    return line().stream().findFirst();
  }

  /**
   * Returns the number of moves to the end, the last included, if the winner hurries and the loser
   * delays. A draw has none. A won or lost position has it if it has at most 16 legal moves and the
   * limits allow, and otherwise if a little more search proves it.
   */
  public OptionalInt plies() {
    return finding.plies();
  }

  /**
   * Returns the lead of the side to move at the end of best play, if the solver was built
   * {@linkplain Solver.Builder#withMargin with margins} and has proved it. The {@link #bestMove}
   * then keeps this lead, and need not be the fastest.
   */
  public OptionalInt margin() {
    return finding.margin();
  }

  /**
   * Returns the principal line, which starts with {@link #bestMove}. With {@link #plies} it is best
   * play to the end of the game, unless a limit cuts it short; without, or beside a {@link
   * #margin}, it may be that move alone.
   */
  public List<M> line() {
    return finding.line();
  }

  /** Returns how many positions the call searched. */
  public long nodes() {
    return nodes;
  }

  /** Returns how long the call took. */
  public Duration elapsed() {
    return elapsed;
  }

  /**
   * Returns this solution as plain values, which any JSON library can write: {@code value} in lower
   * case, {@code plies} or null, {@code margin} or null if margins were asked for, {@code bestMove}
   * unless the game is over, {@code nodes} and {@code millis}. The map is new, and a later release
   * may add keys.
   *
   * @param notation writes a move, as {@code rules::formatMove} does
   */
  public Map<String, @Nullable Object> toMap(Function<? super M, String> notation) {
    Map<String, @Nullable Object> map = provedValues();
    bestMove().ifPresent(move -> map.put("bestMove", notation.apply(move)));

    map.put("nodes", nodes);
    map.put("millis", TimeUnit.MICROSECONDS.convert(elapsed) / 1000.0);
    return map;
  }

  Map<String, @Nullable Object> provedValues() {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    map.put("value", value().name().toLowerCase(Locale.ROOT));
    map.put("plies", plies().isPresent() ? Integer.valueOf(plies().getAsInt()) : null);
    if (marginWanted) {
      map.put("margin", margin().isPresent() ? Integer.valueOf(margin().getAsInt()) : null);
    }
    return map;
  }

  @Override
  public String toString() {
    return value()
        + (plies().isPresent() ? " in " + plies().getAsInt() : "")
        + (margin().isPresent() ? " by " + Math.abs(margin().getAsInt()) : "")
        + " "
        + line();
  }
}
