package dev.noughts.cli.web;

import dev.noughts.cli.drawing.Svg;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.variants.records.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A file for the browser to save: a game with its variations, or the board as it is shown.
 *
 * @param notes what the file leaves out
 */
record Download(String name, String content, List<String> notes) {
  private static final String SVG = "svg";

  static <B extends Board> List<String> formats(Session<B, ?> session) {
    List<String> formats = new ArrayList<>();
    for (Format format : Format.values()) {
      if (format.holds(session.rules())) {
        formats.add(format.toString());
      }
    }
    session.rules().grid(session.board()).ifPresent(unused -> formats.add(SVG));
    return formats;
  }

  static <B extends Board, M extends Move> Download of(
      Request request, Session<B, M> session, View<B, M> view) {
    String format = request.choice("format", formats(session).toArray(String[]::new));
    List<String> notes = new ArrayList<>();
    String content =
        format.equals(SVG)
            ? Svg.of(
                Optional.ofNullable(BoardView.of(session, view).drawing()).orElseThrow(),
                session.rules().formatBoard(session.board()))
            : Choices.require("format", format, Format.values())
                .write(session.start().withTree(session.node().root().end()), notes::add);
    return new Download(session.name() + "." + format, content, notes);
  }
}
