package dev.noughts.cli.drawing;

import com.google.common.xml.XmlEscapers;
import dev.noughts.ai.Analysis;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.MoveSquares;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Report;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.List;

/** Writes a drawing as an SVG file. */
public final class Svg {
  private static final int NOTE_FONT = 14;
  private static final int LEAST_NOTE_WIDTH = 44;

  private Svg() {}

  /** Returns the picture of a position that has a grid, with each move's value and a legend. */
  public static <B extends Board, M extends Move> String ofAnalysis(
      NotatedRules<B, M> rules, B board, Analysis<M> analysis, Report.Extras extras) {
    Picture<M> picture =
        Picture.of(rules, board).orElseThrow().with(Advice.on(rules, board, Advice.EVERY_LESSON));
    MoveSquares<M> squares = new MoveSquares<>(rules, board, picture.grid());
    Diagram diagram = new Diagram(picture);
    diagram.showValues(analysis, squares);
    Canvas canvas = diagram.canvas();
    int width = Math.max(LEAST_NOTE_WIDTH, canvas.width() / Canvas.widthOf("0", NOTE_FONT));
    canvas.note(Paint.TEXT, Canvas.FONT, Words.verdict(rules, board, analysis.solution()));
    if (extras.margin()) {
      canvas.note(Paint.TEXT, Canvas.FONT, Words.margin(board, analysis.solution()));
    }
    for (String note : notes(rules, analysis, squares)) {
      Words.wrap(note, width).forEach(line -> canvas.note(Paint.FAINT_TEXT, NOTE_FONT, line));
    }
    return of(diagram.finish(), rules.formatBoard(board));
  }

  /** Returns the moves that one square cannot show, and the legend. */
  private static <M extends Move> List<String> notes(
      NotatedRules<?, M> rules, Analysis<M> analysis, MoveSquares<M> squares) {
    List<String> notes = new ArrayList<>();
    analysis
        .moves()
        .forEach(
            (move, solution) -> {
              if (squares.of(move).size() != 1) {
                notes.add(rules.formatMove(move) + ": " + Words.ofMove(solution));
              }
            });
    if (!analysis.moves().isEmpty()) {
      notes.add(Words.legend(analysis));
    }
    if (analysis.solution().value() == Value.UNKNOWN) {
      notes.add("? marks a guess, the best with 1.");
    }
    return notes;
  }

  public static String of(Drawing drawing, String title) {
    StringBuilder svg =
        new StringBuilder(
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %1$s %2$s" \
            font-family="Helvetica, Arial, DejaVu Sans, sans-serif" \
            stroke-linecap="round" stroke-linejoin="round">
            <title>%s</title>
            <rect width="%1$s" height="%2$s" fill="#fff"/>
            """
                .formatted(drawing.width(), drawing.height(), escape(title)));
    for (Drawing.Shape shape : drawing.shapes()) {
      svg.append('<').append(shape.tag());
      shape.attributes().forEach((name, value) -> svg.append(" %s=\"%s\"".formatted(name, value)));
      svg.append(
          shape.text().isEmpty()
              ? "/>\n"
              : ">%s</%s>\n".formatted(escape(shape.text()), shape.tag()));
    }
    return svg + "</svg>\n";
  }

  private static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }
}
