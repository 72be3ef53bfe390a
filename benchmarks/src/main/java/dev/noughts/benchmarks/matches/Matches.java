package dev.noughts.benchmarks.matches;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.noughts.ai.Level;
import dev.noughts.ai.Match;
import dev.noughts.ai.Model;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.ai.Trainer;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.testing.GridOnly;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import dev.noughts.testing.TextbookAlphaBeta;
import dev.noughts.testing.TextbookUct;
import dev.noughts.variants.Ultimate;
import example.games.Breakthrough;
import example.games.Draughts;
import example.games.Hex;
import example.games.HexVariant;
import example.games.Kalah;
import example.games.Othello;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The best player against an opponent, each on one thread with the same time a move. Each random
 * opening is played from both seats.
 *
 * @param only the names of the games to play, or none for all
 */
public record Matches(int games, Duration time, List<String> only, Consumer<String> log) {
  private static final int OPENING_PLIES = 4;

  /** Returns the example games at their real size, by name. */
  public static Map<String, Rules<?, ?>> exampleGames() {
    return ImmutableMap.of(
        "othello",
        new Othello(8),
        "breakthrough",
        new Breakthrough(8, 8),
        "hex",
        new Hex(9),
        "draughts",
        new Draughts(),
        "kalah",
        new Kalah(6, 4));
  }

  /** Plays textbook alpha-beta. Both sides get the plain rules and the game's estimate. */
  public void againstAlphaBeta() {
    total(chosen(exampleGames()).map(game -> againstAlphaBeta(game.getKey(), game.getValue())));
  }

  private <B extends Board, M extends Move> Match.Tally againstAlphaBeta(
      String name, Rules<B, M> game) {
    Rules<B, M> rules = Rehooked.plain(game).withEstimate();
    return play(name, rules, TextbookAlphaBeta.withTime(rules, time));
  }

  /**
   * Plays textbook UCT. Both sides get the four required methods alone, but for the built-in game.
   */
  public void againstUct() {
    Map<String, Rules<?, ?>> plain =
        Maps.transformValues(exampleGames(), game -> Rehooked.plain(game));
    total(chosen(plain).map(game -> againstUct(game.getKey(), game.getValue())));
    chosen(
            ImmutableMap.of(
                "ultimate-plain",
                Rehooked.plain(Ultimate.standard()),
                "ultimate",
                Ultimate.standard()))
        .forEach(game -> againstUct(game.getKey(), game.getValue()));
  }

  private <B extends Board, M extends Move> Match.Tally againstUct(String name, Rules<B, M> rules) {
    return play(name, rules, TextbookUct.withTime(rules, time, 2));
  }

  /**
   * Trains a model of each game, and plays it against the player without. On the grid alone neither
   * has a hook; otherwise both have all of the game's, and the untrained one its estimate.
   */
  public void afterTraining(Duration training) {
    ImmutableMap.Builder<String, Rules<?, ?>> all = ImmutableMap.builder();
    exampleGames()
        .forEach(
            (name, game) ->
                all.put(name + "-grid", new GridOnly<>((NotatedRules<?, ?>) game)).put(name, game));
    chosen(all.buildOrThrow())
        .forEach(game -> afterTraining(game.getKey(), game.getValue(), training));
  }

  private <B extends Board, M extends Move> void afterTraining(
      String name, Rules<B, M> rules, Duration training) {
    Model model = Trainer.of(rules).time(training).train().model();
    play(
        name,
        rules,
        Level.BEST.strategy(solver(rules).model(model).build(), 1),
        Level.BEST.strategy(solver(rules).build(), 2),
        OPENING_PLIES);
  }

  /** Plays Breakthrough, with its cursor and estimate, against Fairy-Stockfish. */
  public void againstFairyStockfish(Path program) throws IOException {
    try (FairyStockfish engine = new FairyStockfish(program, time)) {
      play("breakthrough", new Breakthrough(8, 8), engine);
    }
  }

  /** Plays 9×9 Hex with a model against MoHex, with as much time as that really takes. */
  public void againstMoHex(Path program, Path modelFile) throws IOException {
    Model model = Model.read(modelFile, GameRecord.start(Settings.of(new HexVariant())));
    try (MoHex engine = new MoHex(program, time)) {
      Solver<Hex.Stones, Hex.Cell> solver = solver(MoHex.RULES).model(model).build();
      Strategy<Hex.Stones, Hex.Cell> atItsPace =
          board -> Level.BEST.strategy(solver.withTimeLimit(engine.meanTime()), 1).choose(board);
      // More random moves would often decide the game.
      play("hex", MoHex.RULES, atItsPace, engine, 1);
      log.accept(engine.summary());
    }
  }

  private Stream<Map.Entry<String, Rules<?, ?>>> chosen(Map<String, Rules<?, ?>> all) {
    return all.entrySet().stream().filter(game -> only.isEmpty() || only.contains(game.getKey()));
  }

  private <B extends Board, M extends Move> Match.Tally play(
      String name, Rules<B, M> rules, Strategy<B, M> opponent) {
    return play(
        name, rules, Level.BEST.strategy(solver(rules).build(), 1), opponent, OPENING_PLIES);
  }

  private <B extends Board, M extends Move> Solver.Builder<B, M> solver(Rules<B, M> rules) {
    return Solver.builder(rules).timeLimit(time).threads(1);
  }

  private <B extends Board, M extends Move> Match.Tally play(
      String name,
      Rules<B, M> rules,
      Strategy<B, M> player,
      Strategy<B, M> opponent,
      int openingPlies) {
    List<B> openings =
        IntStream.rangeClosed(0, games / 2)
            .mapToObj(seed -> RandomPlay.after(rules, openingPlies, seed))
            .toList();
    Match.Tally tally = Match.between(rules, player, opponent).withOpenings(openings).play(games);
    report(name, tally);
    return tally;
  }

  private void total(Stream<Match.Tally> tallies) {
    tallies
        .reduce(
            (a, b) ->
                new Match.Tally(
                    a.firstWins() + b.firstWins(),
                    a.secondWins() + b.secondWins(),
                    a.draws() + b.draws()))
        .ifPresent(all -> report("in all", all));
  }

  private void report(String name, Match.Tally tally) {
    log.accept(
        String.format(
            Locale.ROOT,
            "%-15s won %d, lost %d, drew %d: %.0f%%, Elo %+.0f (95%% interval: %+.0f to %+.0f)",
            name,
            tally.firstWins(),
            tally.secondWins(),
            tally.draws(),
            100 * (tally.firstWins() + tally.draws() / 2.0) / tally.games(),
            tally.elo(),
            tally.eloLow(),
            tally.eloHigh()));
  }
}
