package dev.noughts.benchmarks.matches;

import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.testing.Rehooked;
import dev.noughts.variants.Ultimate;
import example.games.Othello;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** The best player against {@link TextbookUct}, each on one thread with the same time a move. */
public record UctMatches(int games, Duration time, Consumer<String> log) {
  public void play() {
    Ultimate ultimate = Ultimate.standard();
    play("Ultimate, plain Rules", Rehooked.plain(ultimate));
    play("Othello 6x6, plain Rules", Rehooked.plain(new Othello(6)));
    play("Ultimate, built in", ultimate);
  }

  private <B extends Board, M extends Move> void play(String name, Rules<B, M> rules) {
    Solver<B, M> solver = Solver.builder(rules).timeLimit(time).threads(1).build();
    Match.Tally tally =
        Match.between(rules, Level.BEST.strategy(solver, 1), new TextbookUct<>(rules, time, 2))
            .swappingSeats()
            .play(games);
    log.accept(
        String.format(
            Locale.ROOT,
            "%-26s won %d, lost %d, drew %d: Elo %+.0f (95%% interval: %+.0f to %+.0f)",
            name,
            tally.firstWins(),
            tally.secondWins(),
            tally.draws(),
            tally.elo(),
            tally.eloLow(),
            tally.eloHigh()));
  }
}
