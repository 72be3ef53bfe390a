package dev.noughts.cli.text;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.noughts.ai.EndlessGameException;
import dev.noughts.ai.Level;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a bare {@code noughts} on a terminal offers: a game, its size, a seat and an opponent. Enter
 * at every question gives a game that can be won.
 */
public record Menu(Io io, Catalog catalog) {
  private static final Duration PROOF_TIME = Duration.ofSeconds(2);
  private static final String LEARN = "learn";
  private static final Map<String, String> OPPONENTS =
      ImmutableMap.of(
          "1 to 20", "A level. A child beats 1; easy is 3, medium 10 and hard 15.",
          "best", "Never errs where it can see to the end.",
          "human", "A friend at this keyboard.");

  /** Returns the command that does what the user chose, or nothing if they quit. */
  public Optional<List<String>> ask() {
    Map<String, String> games = new LinkedHashMap<>();
    catalog.inMenuOrder().forEach(variant -> games.put(variant.name(), variant.description()));
    io.out().println("Noughts. Choose by number or name, or quit. 'noughts --help' has much more.");
    return choose("Game", games).flatMap(catalog::find).flatMap(this::askSize);
  }

  private Optional<List<String>> askSize(Variant game) {
    Map<String, Settings> presets = new LinkedHashMap<>(game.presets());
    if (presets.isEmpty()) {
      presets.put("play", Settings.of(game));
    }
    Map<String, String> offers =
        new LinkedHashMap<>(
            Maps.transformValues(presets, it -> String.join(" ", Words.options(it))));
    if (!game.lessons().isEmpty()) {
      offers.putIfAbsent(LEARN, "Take a few short lessons first.");
    }
    Optional<String> chosen =
        offers.size() == 1 ? offers.keySet().stream().findFirst() : choose("Size", offers);
    return chosen.flatMap(
        name ->
            presets.containsKey(name)
                ? askSeat(game, requireNonNull(presets.get(name)))
                : Optional.of(List.of(LEARN, game.name())));
  }

  private Optional<List<String>> askSeat(Variant game, Settings settings) {
    io.out().println();
    io.out().print("With best play: ");
    io.out().flush();
    Value first = valueForFirstPlayer(game.rules(settings));
    io.out().println(verdict(first));
    Map<String, String> seats =
        ImmutableMap.of(
            "first",
            "Player 1" + prospect(first),
            "second",
            "Player 2" + prospect(first.opposite()));
    return new ChoicePrompt(io)
        .choose("Seat", seats, first == Value.LOSS ? "second" : "first")
        .map(seat -> seat.equals("first"))
        .flatMap(
            isFirst ->
                askOpponent()
                    .map(
                        opponent ->
                            play(
                                game,
                                settings,
                                isFirst ? "human" : opponent,
                                isFirst ? opponent : "human")));
  }

  private Optional<String> askOpponent() {
    Map<String, String> opponents = new LinkedHashMap<>(OPPONENTS);
    catalog.playerNames().forEach(name -> opponents.put(name, "A plug-in's player."));
    return new ChoicePrompt(io)
        .chooseByName(
            "Opponent", opponents, String.valueOf(Level.EASY.number()), this::opponentCalled);
  }

  private Optional<String> opponentCalled(String answer) {
    return Choices.find(answer, catalog.playerNames().toArray(String[]::new))
        .or(() -> Seat.named(answer).or(() -> Seat.named("level:" + answer)).map(Seat::toString));
  }

  private Optional<String> choose(String question, Map<String, String> offers) {
    return new ChoicePrompt(io).choose(question, offers, offers.keySet().iterator().next());
  }

  private static <B extends Board, M extends Move> Value valueForFirstPlayer(Rules<B, M> rules) {
    B start = rules.initialBoard();
    Solver<B, M> solver = Solver.builder(rules).timeLimit(PROOF_TIME).withoutDistance().build();
    try {
      Value value = solver.solve(start).value();
      return start.toMove() == Player.FIRST ? value : value.opposite();
    } catch (EndlessGameException e) {
      return Value.UNKNOWN; // Two people can play it all the same.
    }
  }

  private static String verdict(Value first) {
    return switch (first) {
      case WIN -> "Player 1 wins.";
      case LOSS -> "Player 2 wins.";
      case DRAW -> "a tie.";
      case UNKNOWN -> "not proved in " + PROOF_TIME.toSeconds() + " seconds.";
    };
  }

  private static String prospect(Value own) {
    return switch (own) {
      case WIN -> ", who can beat any opponent.";
      case LOSS -> ", who wins only if the opponent errs.";
      case DRAW -> ", who need never lose.";
      case UNKNOWN -> ".";
    };
  }

  private static List<String> play(Variant game, Settings settings, String first, String second) {
    List<String> words = new ArrayList<>(List.of("play", game.name()));
    words.addAll(Words.options(settings));
    words.addAll(List.of("--first", first, "--second", second));
    return words;
  }
}
