package dev.noughts.cli.study;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Interval;
import dev.noughts.ai.Match;
import dev.noughts.ai.StudyReport;
import dev.noughts.core.Move;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One sampled figure of a study, with a row for each player and a column for each setting.
 *
 * @param isShare whether the figures are from 0 to 1
 * @param rows a cell is empty if no game was finished
 */
record StudyTable(String title, boolean isShare, Map<String, List<Optional<Cell>>> rows) {
  record Cell(Interval figure, int games) {}

  static List<StudyTable> of(List<Studied<?>> studies) {
    return List.of(
        ofSelfPlay(
            "Player 1's score, a draw counting as half",
            true,
            studies,
            StudyReport.SelfPlay::firstScore),
        ofSelfPlay("Draws", true, studies, StudyReport.SelfPlay::drawRate),
        ofSelfPlay("Moves in a game, of both sides", false, studies, StudyReport.SelfPlay::plies),
        ofSelfPlay("Choices in a turn", false, studies, StudyReport.SelfPlay::choices),
        ofSteps(studies));
  }

  private static StudyTable ofSelfPlay(
      String title,
      boolean isShare,
      List<Studied<?>> studies,
      Function<StudyReport.SelfPlay, Interval> figure) {
    StudyTable table = new StudyTable(title, isShare, new LinkedHashMap<>());
    studies.forEach(
        study ->
            study
                .report()
                .players()
                .forEach(it -> table.add(it.level().toString(), figure.apply(it), it.results())));
    return table;
  }

  private static StudyTable ofSteps(List<Studied<?>> studies) {
    StudyTable table =
        new StudyTable("Score against the player below", true, new LinkedHashMap<>());
    studies.forEach(
        study ->
            study
                .report()
                .steps()
                .forEach(
                    it ->
                        table.add(
                            it.stronger().toString(),
                            StudyReport.scoreOf(it.results()),
                            it.results())));
    return table;
  }

  static <M extends Move> StudyTable ofFirstMoves(Studied<M> study, int most) {
    StudyTable table =
        new StudyTable("Score of the best first moves, at level 10", true, new LinkedHashMap<>());
    study.rankedFirstMoves().stream()
        .limit(most)
        .forEach(
            move ->
                table.add(
                    study.rules().formatMove(move),
                    study.scoreAfter(move),
                    requireNonNull(study.report().firstMoveResults().get(move))));
    return table;
  }

  private void add(String row, Interval figure, Match.Tally results) {
    rows.computeIfAbsent(row, unused -> new ArrayList<>())
        .add(Optional.of(new Cell(figure, results.games())).filter(it -> it.games > 0));
  }

  String text(Optional<Cell> cell) {
    return cell.map(
            it ->
                (isShare ? percent(it.figure) : format("%.1f (%.1f-%.1f)", it.figure, 1))
                    + " n="
                    + it.games)
        .orElse("no game");
  }

  static String percent(Interval share) {
    return format("%.0f%% (%.0f-%.0f)", share, 100);
  }

  private static String format(String pattern, Interval figure, int scale) {
    return String.format(
        Locale.ROOT, pattern, scale * figure.mean(), scale * figure.low(), scale * figure.high());
  }
}
