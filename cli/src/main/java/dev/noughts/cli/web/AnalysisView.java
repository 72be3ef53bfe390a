package dev.noughts.cli.web;

import com.google.common.collect.Lists;
import dev.noughts.ai.Analysis;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.BestLines;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.Standing;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.List;

/**
 * What the solver and the game say of a position.
 *
 * @param heading that of the lines
 * @param notes the game's own explanation
 */
record AnalysisView(
    Standing outlook,
    String heading,
    List<BestLines.Row> lines,
    String legend,
    List<String> notes) {
  static <B extends Board, M extends Move> AnalysisView of(
      Session<B, M> session, Analysis<M> analysis, SideNames names) {
    Player mover = session.board().toMove();
    BestLines lines = BestLines.of(session.rules(), analysis);
    return new AnalysisView(
        Standing.of(mover, analysis.solution(), analysis.lines()),
        lines.heading(),
        lines.rows(),
        Words.legend(analysis),
        Lists.transform(
            Advice.on(session.rules(), session.board(), analysis, session.lessons()).notes(),
            names::withColours));
  }
}
