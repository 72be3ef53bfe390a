package dev.noughts.cli.study;

import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import dev.noughts.ai.Interval;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The report of a study as one page with plots, which needs no other file and no script. */
public final class StudyPage {
  private static final int MOST_FIRST_MOVES = 20;

  private final StringBuilder html = new StringBuilder();

  private StudyPage() {}

  public static String of(List<Studied<?>> studies) {
    Settings first = studies.get(0).settings();
    StudyPage page = new StudyPage();
    page.html.append(head(first.variant().summary(first)));
    page.addAnswers(StudyText.PROVED, studies, Studied::provedAnswers);
    page.addAnswers(StudyText.SAMPLED, studies, Studied::sampledAnswers);
    StudyTable.of(studies)
        .forEach(table -> page.addTable(table, Lists.transform(studies, Studied::name)));
    studies.forEach(
        study ->
            page.addTable(StudyTable.ofFirstMoves(study, MOST_FIRST_MOVES), List.of(study.name())));
    return page.html.append("</body></html>\n").toString();
  }

  private void addAnswers(
      String title, List<Studied<?>> studies, Function<Studied<?>, Map<String, String>> answers) {
    html.append(element("h2", title)).append("<div class=\"beside\">");
    for (Studied<?> study : studies) {
      html.append("<section>").append(element("h3", study.name())).append("<dl>");
      answers
          .apply(study)
          .forEach(
              (question, answer) ->
                  html.append(element("dt", question)).append(element("dd", answer)));
      html.append("</dl></section>\n");
    }
    html.append("</div>\n");
  }

  private void addTable(StudyTable table, List<String> columns) {
    double most =
        table.isShare()
            ? 1
            : table.rows().values().stream()
                .flatMap(List::stream)
                .flatMap(Optional::stream)
                .mapToDouble(it -> it.figure().high())
                .reduce(1, Math::max);
    html.append(element("h3", table.title())).append("<div class=\"plot\"><table><tr><td></td>");
    columns.forEach(name -> html.append(element("th", name)));
    table
        .rows()
        .forEach(
            (label, cells) -> {
              html.append("</tr>\n<tr>").append(element("th", label));
              for (Optional<StudyTable.Cell> cell : cells) {
                html.append("<td>")
                    .append(cell.map(it -> plot(it.figure(), 160 / most)).orElse(""))
                    .append(escape(table.text(cell)))
                    .append("</td>");
              }
            });
    html.append("</tr></table></div>\n");
  }

  /** A bar for the figure, and a line over it for the interval. The whole is 160 wide. */
  private static String plot(Interval figure, double scale) {
    return String.format(
        Locale.ROOT,
        """
      <svg width="160" height="16" aria-hidden="true"><rect width="160" height="16" fill="#8883"/>\
      <rect width="%.1f" height="16" fill="#5b93e6"/><path d="M%.1f 3v10m0-5H%.1fm0-5v10" fill="none" \
      stroke="currentColor" stroke-width="1.5"/></svg>""",
        scale * figure.mean(),
        scale * figure.low(),
        scale * figure.high());
  }

  private static String element(String tag, String text) {
    return "<" + tag + ">" + escape(text) + "</" + tag + ">";
  }

  private static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }

  private static String head(Variant.Summary game) {
    return """
      <!doctype html>
      <html lang="en"><head><meta name="generator" content="Noughts study"><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1"><title>%1$s</title><style>
      :root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
      body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
      .beside { display: flex; flex-wrap: wrap; gap: 0 2rem } .beside > * { flex: 1 1 16rem }
      dt { font-weight: 600 } dd { margin: 0 0 .5rem } .plot { overflow-x: auto }
      th, td { padding: .2rem 1.2rem .2rem 0; text-align: left; white-space: nowrap }
      svg { margin-right: .5rem; vertical-align: middle; overflow: visible }
      </style></head><body><h1>%1$s</h1><p>%2$s</p>
      """
        .formatted(escape("A study of " + game.title()), escape(game.rules()));
  }
}
