package dev.noughts.ai;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.math.Stats;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.testing.TextbookAlphaBeta;
import dev.noughts.testing.TextbookUct;
import example.games.Breakthrough;
import example.games.Draughts;
import example.games.Hex;
import example.games.Kalah;
import example.games.Othello;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Seeded matches under node limits, so that strength on other people's games cannot fall unnoticed.
 */
@Tag("slow")
class StrengthTest {
  private static <B extends Board, M extends Move> double score(
      Rules<B, M> rules, int nodes, Strategy<B, M> opponent, int games) {
    Solver<B, M> solver = Solver.builder(rules).nodeLimit(nodes).threads(1).build();
    List<B> openings =
        IntStream.range(0, games / 2).mapToObj(seed -> RandomPlay.after(rules, 4, seed)).toList();
    Match.Tally tally =
        Match.between(rules, Level.BEST.strategy(solver, 1), opponent)
            .withOpenings(openings)
            .play(games);
    return (tally.firstWins() + tally.draws() / 2.0) / games;
  }

  private static <B extends Board, M extends Move> double againstAlphaBeta(Rules<B, M> game) {
    Rules<B, M> rules = Rehooked.plain(game).withEstimate();
    return score(rules, 3000, TextbookAlphaBeta.withNodes(rules, 3000), 20);
  }

  private static <B extends Board, M extends Move> double againstUct(Rules<B, M> game) {
    Rules<B, M> rules = Rehooked.plain(game);
    return score(rules, 4000, TextbookUct.withNodes(rules, 4000, 2), 20);
  }

  /** The mean of 100 games varies by about 0.05 with any change to the search. */
  private static void assertStrong(List<Double> scores) {
    assertTrue(Collections.min(scores) >= 0.5 && Stats.meanOf(scores) >= 0.62, scores.toString());
  }

  @Test
  void bestBeatsTextbookAlphaBetaWithTheSameEstimate() {
    assertStrong(
        Stream.<Rules<?, ?>>of(
                new Othello(8), new Breakthrough(8, 8), new Hex(7), new Draughts(), new Kalah(6, 4))
            .map(game -> againstAlphaBeta(game))
            .toList());
  }

  @Test
  void bestBeatsTextbookUctWithNoEstimate() {
    assertStrong(
        Stream.<Rules<?, ?>>of(new Othello(8), new Breakthrough(8, 8), new Hex(7), new Kalah(6, 4))
            .map(game -> againstUct(game))
            .toList());
  }
}
