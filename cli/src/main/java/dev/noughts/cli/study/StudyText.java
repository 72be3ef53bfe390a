package dev.noughts.cli.study;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.noughts.cli.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report of a study for a terminal. */
public final class StudyText {
  static final String PROVED = "Proved";
  static final String SAMPLED =
      "Sampled, with 95% intervals; each player against itself unless stated";

  private StudyText() {}

  public static List<String> of(List<Studied<?>> studies) {
    List<String> lines = new ArrayList<>(List.of(PROVED));
    studies.forEach(study -> addAnswers(study.name(), study.provedAnswers(), lines));
    lines.addAll(List.of("", SAMPLED));
    studies.forEach(study -> addAnswers(study.name(), study.sampledAnswers(), lines));
    for (StudyTable table : StudyTable.of(studies)) {
      List<List<String>> cells = new ArrayList<>();
      if (studies.size() > 1) {
        cells.add(row("", studies.stream().map(Studied::name)));
      }
      table
          .rows()
          .forEach((player, figures) -> cells.add(row(player, figures.stream().map(table::text))));
      int width = cells.stream().flatMap(List::stream).mapToInt(String::length).max().orElse(0) + 2;
      int labelWidth = cells.stream().mapToInt(row -> row.get(0).length()).max().orElse(0) + 2;
      lines.addAll(List.of("", "  " + table.title()));
      cells.forEach(
          row ->
              lines.add(
                  ("    "
                          + Strings.padEnd(row.get(0), labelWidth, ' ')
                          + row.stream()
                              .skip(1)
                              .map(it -> Strings.padEnd(it, width, ' '))
                              .collect(joining()))
                      .stripTrailing()));
    }
    return lines;
  }

  private static List<String> row(String label, Stream<String> cells) {
    return Stream.concat(Stream.of(label), cells).toList();
  }

  private static void addAnswers(String name, Map<String, String> answers, List<String> lines) {
    lines.add("  " + name);
    answers.forEach(
        (question, answer) -> {
          String indent = "    ";
          for (String line :
              Words.wrap(
                  question + (question.endsWith("?") ? " " : ": ") + answer, Words.WIDTH - 6)) {
            lines.add(indent + line);
            indent = "      ";
          }
        });
  }
}
