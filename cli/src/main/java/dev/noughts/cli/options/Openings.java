package dev.noughts.cli.options;

import dev.noughts.cli.io.Failure;
import dev.noughts.core.Board;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The file of {@code --openings}: its positions as they are written, by their lines. */
public record Openings(Path file, SortedMap<Long, String> positions) {
  private static final int MAX_LINES = 100_000;

  public static Openings read(Path file) {
    SortedMap<Long, String> positions = new TreeMap<>();
    try (InputStream in = Files.newInputStream(file)) {
      PositionLines lines = new PositionLines(LineReader.ofFile(in), MAX_LINES);
      for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
        positions.put(lines.number(), line.get());
      }
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
    if (positions.isEmpty()) {
      throw Failure.badInput(file + ": The file holds no position");
    }
    return new Openings(file, positions);
  }

  public String first() {
    return positions.values().iterator().next();
  }

  public <B extends Board> List<B> boards(NotatedRules<B, ?> rules) {
    List<B> boards = new ArrayList<>();
    positions.forEach(
        (line, text) -> boards.add(parse(text, rules, file + ": line " + line + ": ")));
    return boards;
  }

  private static <B extends Board> B parse(String text, NotatedRules<B, ?> rules, String where) {
    B board = Failure.unlessRefused(where, () -> rules.parseBoard(text));
    if (rules.outcome(board).isPresent()) {
      throw Failure.badInput(where + "The game is over in this position");
    }
    return board;
  }
}
