package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the text of a {@link GameRecord}, and reports each error with its line number. */
final class RecordReader<B extends Board, M extends Move> {
  private final NotatedRules<B, M> rules;

  /** For each open variation, the move that it replaces. */
  private final Deque<MoveNode<B, M>> interrupted = new ArrayDeque<>();

  private MoveNode<B, M> node;
  private @Nullable MoveNode<B, M> current;

  private RecordReader(NotatedRules<B, M> rules, B start) {
    this.rules = rules;
    node = MoveNode.endOf(Game.start(rules, start));
  }

  static GameRecord<?, ?> read(String text, Iterable<? extends Variant> variants) {
    try {
      Header header =
          Header.read(FileKind.SAVED_GAME, new LineReader(new StringReader(text), text.length()));
      return fill(header.game(variants), header);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <B extends Board, M extends Move> GameRecord<B, M> fill(
      GameRecord<B, M> blank, Header header) {
    GameRecord<B, M> seated = seat(seat(blank, Player.FIRST, header), Player.SECOND, header);
    B start = header.required("position").read(blank.rules()::parseBoard);
    return seated.withTree(new RecordReader<>(blank.rules(), start).tree(header));
  }

  private static <B extends Board, M extends Move> GameRecord<B, M> seat(
      GameRecord<B, M> record, Player player, Header header) {
    GameRecord<B, M> seated =
        header
            .required(RecordWriter.seatKeyword(player))
            .read(seat -> record.withSeat(player, seat));
    return header
        .optional(RecordWriter.nameKeyword(player))
        .map(line -> line.read(name -> seated.withName(player, name)))
        .orElse(seated);
  }

  private MoveNode<B, M> tree(Header header) {
    for (Header.Field field : header.fields()) {
      node = field.value().read(value -> follow(field.keyword(), value));
      node.addComment(
          field.comments().stream().map(RecordReader::commentLine).collect(joining("\n")));
    }
    if (!interrupted.isEmpty()) {
      throw header
          .fields()
          .get(header.fields().size() - 1)
          .value()
          .fault("The file ends inside a variation");
    }
    return current == null ? node.root().end() : current;
  }

  private static String commentLine(String afterHash) {
    return RecordWriter.unescape(afterHash.substring(afterHash.startsWith(" ") ? 1 : 0));
  }

  /** Takes in a line, and returns the node that the next lines are about. */
  private MoveNode<B, M> follow(String keyword, String value) {
    switch (keyword) {
      case "move" -> {
        return node.child(rules.parseMove(node.game().board(), value));
      }
      case "variation" -> {
        interrupted.push(node);
        return node.parent()
            .orElseThrow(
                () -> new NotationException("A variation follows the move that it replaces"));
      }
      case "end" -> {
        checkArgument(!interrupted.isEmpty(), "There is no variation to end");
        return interrupted.pop();
      }
      case "property" -> {
        List<String> parts =
            Splitter.on(LineReader.SPACE).limit(2).trimResults(LineReader.SPACE).splitToList(value);
        node.addProperty(
            Ascii.toUpperCase(parts.get(0)),
            RecordWriter.unescape(parts.size() > 1 ? parts.get(1) : ""));
      }
      case "result" -> node.setEnding(Ending.parse(value));
      case "current" -> current = node;
      default -> {}
    }
    return node;
  }
}
