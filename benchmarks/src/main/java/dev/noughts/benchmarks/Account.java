package dev.noughts.benchmarks;

import com.google.common.base.Ticker;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.plan.Ledger;
import dev.noughts.ai.plan.Players;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Options;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;

/** Shows where the nodes and the time of a solver's calls go, method by method. */
public final class Account<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Knowledge<B, M> knowledge;
  private final Map<Method, Ledger.Entry> entries = new EnumMap<>(Method.class);
  private Duration elapsed = Duration.ZERO;

  public Account(Rules<B, M> rules) {
    this.rules = rules;
    knowledge =
        new Knowledge<>(rules, new Memory(Tenant.SHARED_BYTES), /* book= */ false, new Policy());
  }

  /** Solves the initial position on one thread, with its distance. */
  public Account<B, M> solve(Duration time) {
    call(time, call -> call.solve(rules.initialBoard()));
    return this;
  }

  /** Lets the best player play one game against itself. */
  public Account<B, M> play(Duration time) {
    Random random = new Random(1);
    for (Game<B, M> game = Game.start(rules); game.outcome().isEmpty(); ) {
      B board = game.board();
      game = game.play(call(time, call -> new Players<>(call, random).best(board)));
    }
    return this;
  }

  private <T> T call(Duration time, Function<Call<B, M>, T> work) {
    Meter meter =
        new Meter(new Limits(time.toNanos(), Limits.NONE, 1), Ticker.systemTicker(), it -> {});
    return knowledge.inWorkspace(
        space -> {
          Call<B, M> call = new Call<>(space, meter, Options.usual());
          T result = work.apply(call);
          call.ledger()
              .entries()
              .forEach((method, entry) -> entries.merge(method, entry, Ledger.Entry::plus));
          elapsed = elapsed.plus(meter.elapsed());
          return result;
        });
  }

  @Override
  public String toString() {
    StringJoiner table = new StringJoiner("\n");
    table.add(
        String.format(
            Locale.ROOT,
            "%-28s %8s %14s %7s",
            "Of " + elapsed.toMillis() + " ms",
            "turns",
            "nodes",
            "time"));
    entries.forEach(
        (method, entry) ->
            table.add(
                String.format(
                    Locale.ROOT,
                    "%-28s %,8d %,14d %6.1f%%",
                    method,
                    entry.turns(),
                    entry.nodes(),
                    100.0 * entry.time().toNanos() / elapsed.toNanos())));
    return table.toString();
  }
}
