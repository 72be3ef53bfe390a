package dev.noughts.cli.web;

import dev.noughts.ai.Analysis;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.BestLines;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Standing;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.List;

/**
 * What the solver and the game say of a position.
 *
 * @param heading that of the lines
 * @param notes the game's own explanation
 */
record AnalysisView(
    String verdict,
    Standing outlook,
    String heading,
    List<BestLines.Row> lines,
    String legend,
    List<String> notes) {
  static <B extends Board, M extends Move> AnalysisView of(
      NotatedRules<B, M> rules, B board, Analysis<M> analysis) {
    BestLines lines = BestLines.of(rules, analysis);
    return new AnalysisView(
        Words.verdict(rules, board, analysis.solution()),
        Standing.of(board.toMove(), analysis.solution(), analysis.lines()),
        lines.heading(),
        lines.rows(),
        Words.legend(analysis),
        Advice.on(rules, board, analysis).notes());
  }
}
