package dev.noughts.cli.study;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.gson.GsonBuilder;
import dev.noughts.ai.Interval;
import dev.noughts.ai.Match;
import dev.noughts.ai.StudyReport;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Settings;
import dev.noughts.core.Value;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The study of one setting of a game.
 *
 * @param name what tells it from the settings beside it
 */
public record Studied<M extends Move>(
    String name, Settings settings, NotatedRules<?, M> rules, StudyReport<M> report) {
  private static final int MOST_NAMED = 12;
  private static final int ENOUGH_GAMES = 30;

  /** Returns answers in words, by their questions. */
  Map<String, String> provedAnswers() {
    Map<String, String> answers = new LinkedHashMap<>();
    answers.put(
        "With best play",
        switch (report.value()) {
          case WIN -> "Player 1 wins";
          case LOSS -> "Player 2 wins";
          case DRAW -> "a draw";
          case UNKNOWN -> "not proved";
        });
    for (Value value : List.of(Value.WIN, Value.DRAW, Value.LOSS)) {
      Set<M> moves = Maps.filterValues(report.firstMoveValues(), value::equals).keySet();
      if (!moves.isEmpty()) {
        answers.put(
            "First moves that " + (value == Value.LOSS ? "lose" : Words.of(value)),
            moves.size() == report.firstMoveValues().size() ? "all" : names(moves));
      }
    }
    return answers;
  }

  Map<String, String> sampledAnswers() {
    Map<String, String> answers = new LinkedHashMap<>();
    if (report.players().stream().anyMatch(it -> it.results().games() < ENOUGH_GAMES)) {
      answers.put(
          "Too few games",
          "some players finished under "
              + ENOUGH_GAMES
              + ", so only large effects can show. Give more --time");
    }
    answers.put(
        "Fair?",
        byStrength(
            it ->
                it.firstScore().low() > 0.5
                    ? "Player 1 is ahead"
                    : it.firstScore().high() < 0.5
                        ? "Player 2 is ahead"
                        : "neither is clearly ahead"));
    Map<String, Function<StudyReport.SelfPlay, Interval>> figures =
        ImmutableMap.of(
            "the first player's score",
            StudyReport.SelfPlay::firstScore,
            "draws",
            StudyReport.SelfPlay::drawRate,
            "length",
            StudyReport.SelfPlay::plies);
    Set<String> changing = Maps.filterValues(figures, report::changesWithStrength).keySet();
    answers.put(
        "Changes with strength",
        changing.isEmpty() ? "nothing, beyond chance" : String.join(", ", changing));
    long clear =
        report.steps().stream().filter(it -> StudyReport.scoreOf(it.results()).low() > 0.5).count();
    answers.put(
        "Does skill matter?",
        clear + " of " + report.steps().size() + " players clearly beat the one below");
    List<M> ranked = rankedFirstMoves();
    if (ranked.size() > 1
        && scoreAfter(ranked.get(0)).differsFrom(scoreAfter(ranked.get(ranked.size() - 1)))) {
      int shown = Math.min(3, ranked.size() / 2);
      answers.put("Best first moves, for level 10", withScores(ranked.subList(0, shown)));
      answers.put(
          "Worst first moves, for level 10", withScores(Lists.reverse(ranked).subList(0, shown)));
    } else {
      answers.put("Best first moves, for level 10", "none is clearly better than another");
    }
    answers.put(
        "Never chosen by level 10 or best",
        report.neverChosen().isEmpty()
            ? "no move that was often open to them"
            : names(report.neverChosen()));
    answers.put("Time for a move", report.moveTime().toMillis() + " ms");
    return answers;
  }

  /** Returns one answer, or where the levels disagree each answer with its levels. */
  private String byStrength(Function<StudyReport.SelfPlay, String> answer) {
    Map<String, String> levels = new LinkedHashMap<>();
    report.players().stream()
        .filter(it -> it.results().games() > 0)
        .forEach(
            it ->
                levels.merge(
                    answer.apply(it), it.level().toString(), (some, more) -> some + ", " + more));
    return levels.isEmpty()
        ? "no game was finished"
        : levels.size() == 1
            ? levels.keySet().iterator().next()
            : levels.entrySet().stream()
                .map(it -> it.getKey() + " (" + it.getValue() + ")")
                .collect(joining("; ", "it changes with strength: ", ""));
  }

  /** Returns the first moves that were tried, the best first. */
  List<M> rankedFirstMoves() {
    return Maps.filterValues(report.firstMoveResults(), it -> it.games() > 0).keySet().stream()
        .sorted(Comparator.comparingDouble(move -> -scoreAfter(move).mean()))
        .toList();
  }

  Interval scoreAfter(M firstMove) {
    return StudyReport.scoreOf(requireNonNull(report.firstMoveResults().get(firstMove)));
  }

  private String withScores(List<M> moves) {
    return moves.stream()
        .map(it -> rules.formatMove(it) + " " + StudyTable.percent(scoreAfter(it)))
        .collect(joining("; "));
  }

  private String names(Collection<M> moves) {
    return moves.stream().limit(MOST_NAMED).map(rules::formatMove).collect(joining("; "))
        + (moves.size() > MOST_NAMED ? "; and " + (moves.size() - MOST_NAMED) + " more" : "");
  }

  /** Returns one line of JSON. */
  public String json() {
    Map<String, Object> options = new LinkedHashMap<>();
    Settings whole = settings.variant().settingsOf(rules).orElse(settings);
    settings
        .variant()
        .options()
        .forEach(
            it ->
                settings
                    .get(it)
                    .<Object>map(value -> value)
                    .or(() -> whole.get(it))
                    .ifPresent(value -> options.put(it.name(), value)));
    return new GsonBuilder()
        .disableHtmlEscaping()
        .create()
        .toJson(
            ImmutableMap.of(
                "options", options,
                "value", Words.of(report.value()),
                "players", Lists.transform(report.players(), Studied::json),
                "steps",
                    Lists.transform(
                        report.steps(),
                        it ->
                            with(
                                json(it.results()),
                                Map.of(
                                    "player",
                                    it.stronger().toString(),
                                    "against",
                                    it.weaker().toString()))),
                "firstMoves",
                    report.firstMoveValues().entrySet().stream()
                        .map(
                            it ->
                                with(
                                    json(
                                        requireNonNull(report.firstMoveResults().get(it.getKey()))),
                                    Map.of(
                                        "move",
                                        rules.formatMove(it.getKey()),
                                        "value",
                                        Words.of(it.getValue()))))
                        .toList(),
                "neverChosen", Lists.transform(report.neverChosen(), rules::formatMove),
                "moveMillis", report.moveTime().toMillis()));
  }

  private static Map<String, Object> json(StudyReport.SelfPlay player) {
    Match.Tally results = player.results();
    return ImmutableMap.of(
        "player",
        player.level().toString(),
        "games",
        results.games(),
        "firstWins",
        results.firstWins(),
        "secondWins",
        results.secondWins(),
        "draws",
        results.draws(),
        "meanPlies",
        player.plies().mean(),
        "meanChoices",
        player.choices().mean(),
        "distinctGames",
        player.distinctGames(),
        "firstScore",
        json(player.firstScore()),
        "drawRate",
        json(player.drawRate()));
  }

  private static Map<String, Object> json(Match.Tally results) {
    return ImmutableMap.of("games", results.games(), "score", json(StudyReport.scoreOf(results)));
  }

  private static Map<String, Object> json(Interval interval) {
    return ImmutableMap.of("mean", interval.mean(), "low", interval.low(), "high", interval.high());
  }

  private static Map<String, Object> with(Map<String, Object> figures, Map<String, String> names) {
    return ImmutableMap.<String, Object>builder()
        .putAll(new TreeMap<>(names))
        .putAll(figures)
        .buildOrThrow();
  }
}
