package dev.noughts.core;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.ReadingOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a {@link GameRecord} in the oldest format that can hold it. */
final class RecordWriter {
  private static final int MAX_INDENT = 8;
  private static final String SPACE = "[\\s\\p{Z}\\x{FEFF}]";
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  /** A reader would drop a space at the end of a line, and undo what looks like an escape. */
  private static final Pattern UNSAFE_IN_COMMENT =
      Pattern.compile("\\\\(?=u\\p{XDigit}{4})|" + SPACE + "\\z");

  private static final Pattern UNSAFE_IN_VALUE =
      Pattern.compile(UNSAFE_IN_COMMENT + "|[#\n]|\\A" + SPACE);

  private final List<String> lines = new ArrayList<>();
  private int version = 1;

  private RecordWriter() {}

  static <B extends Board, M extends Move> String write(
      GameRecord<B, M> record, MoveNode<B, M> current) {
    RecordWriter writer = new RecordWriter();
    for (Player player : Player.values()) {
      writer.add(1, 0, seatKeyword(player) + " " + record.seat(player));
      record.name(player).ifPresent(name -> writer.add(2, 0, nameKeyword(player) + " " + name));
    }
    writer.addTree(record.rules(), current);
    StringJoiner text = Header.start(FileKind.SAVED_GAME, writer.version, record.settings());
    writer.lines.forEach(text::add);
    return text.toString();
  }

  static String seatKeyword(Player player) {
    return Ascii.toLowerCase(player.name());
  }

  static String nameKeyword(Player player) {
    return seatKeyword(player) + "-name";
  }

  private <B extends Board, M extends Move> void addTree(
      NotatedRules<B, M> rules, MoveNode<B, M> current) {
    boolean atTheEnd = current == current.root().end();
    for (ReadingOrder.Entry<B, M> entry : ReadingOrder.of(current.root())) {
      MoveNode<B, M> node = entry.node();
      int depth = entry.depth();
      if (entry.opens()) {
        add(3, depth - 1, "variation");
      }
      add(
          1,
          depth,
          node.move()
              .map(move -> "move " + rules.formatMove(move))
              .orElseGet(() -> "position " + rules.formatBoard(node.game().board())));
      addNotes(node, depth);
      if (node == current && !atTheEnd) {
        add(3, depth, "current");
      }
      for (int closed = 1; closed <= entry.closes(); closed++) {
        add(3, depth - closed, "end");
      }
    }
  }

  private void addNotes(MoveNode<?, ?> node, int depth) {
    if (!node.comment().isEmpty()) {
      for (String line : Splitter.on('\n').split(node.comment())) {
        add(1, depth, "# " + escape(line, UNSAFE_IN_COMMENT));
      }
    }
    node.properties()
        .forEach(
            (key, values) ->
                values.forEach(
                    value ->
                        add(3, depth, "property " + key + " " + escape(value, UNSAFE_IN_VALUE))));
    node.ending().ifPresent(ending -> add(3, depth, "result " + ending));
  }

  private void add(int sinceVersion, int depth, String line) {
    version = Math.max(version, sinceVersion);
    lines.add("  ".repeat(Math.min(depth, MAX_INDENT)) + line.stripTrailing());
  }

  private static String escape(String text, Pattern unsafe) {
    return unsafe
        .matcher(text)
        .replaceAll(found -> "\\\\u%04X".formatted((int) found.group().charAt(0)));
  }

  static String unescape(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
  }
}
