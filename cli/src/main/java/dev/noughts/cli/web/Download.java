package dev.noughts.cli.web;

import dev.noughts.cli.drawing.Svg;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.session.MoveNode;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.variants.records.FiveRule;
import dev.noughts.variants.records.Format;
import dev.noughts.variants.records.GameFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file for the browser to save: the main line of a game, or the board as it is shown.
 *
 * @param notes what the file leaves out
 */
record Download(String name, String content, List<String> notes) {
  private static final String SVG = "svg";

  static <B extends Board> List<String> formats(Session<B, ?> session) {
    List<String> formats = new ArrayList<>();
    for (Format format : Format.values()) {
      if (format == Format.NOUGHTS || FiveRule.of(session.record().rules()).isPresent()) {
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
                Optional.ofNullable(BoardView.of(session.rules(), view).drawing()).orElseThrow(),
                session.rules().formatBoard(session.board()))
            : write(session, Choices.require("format", format, Format.values()), notes);
    return new Download(session.name() + "." + format, content, notes);
  }

  private static <B extends Board, M extends Move> String write(
      Session<B, M> session, Format format, List<String> notes) {
    List<MoveNode<B, M>> line = session.node().root().line();
    Map<Integer, String> comments = new HashMap<>();
    line.stream()
        .filter(node -> !node.comment().isEmpty())
        .forEach(node -> comments.put(node.ply(), node.comment()));
    if (line.stream().anyMatch(node -> node.children().size() > 1)) {
      notes.add("The file holds the main line. To keep the variations, bookmark this page.");
    }
    return new GameFile(
            format,
            session.record().withGame(session.node().root().end().game()),
            comments,
            Optional.empty())
        .write(format, notes::add);
  }
}
