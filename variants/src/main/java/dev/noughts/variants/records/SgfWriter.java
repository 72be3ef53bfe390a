package dev.noughts.variants.records;

import com.google.common.collect.Maps;
import dev.noughts.core.GameRecord;
import dev.noughts.core.MoveNode;
import dev.noughts.core.Player;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a game of five in a row in the Smart Game Format. */
final class SgfWriter {
  private final StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]");
  private final MoveNode<TicTacToe.Position, Cell> root;
  private final MoveNode<TicTacToe.Position, Cell> end;

  /** A kept property gives way to one of these, which the record itself decides. */
  private final Set<String> writtenInRoot = new HashSet<>();

  private SgfWriter(MoveNode<TicTacToe.Position, Cell> root) {
    this.root = root;
    end = root.end();
  }

  static String write(GameRecord<TicTacToe.Position, Cell> record) {
    SgfWriter writer = new SgfWriter(record.tree().root());
    writer.addGameInfo(record);
    writer.addLine(writer.root);
    return writer.text.append(")\n").toString();
  }

  private void addGameInfo(GameRecord<TicTacToe.Position, Cell> record) {
    FiveRule rule = FiveRule.of(record.rules()).orElseThrow();
    addInfo("SZ", String.valueOf(FiveRule.sizeOf(record)));
    // The name of an opening rule, such as Yamaguchi, says more than ours.
    if (root.properties().getOrDefault("RU", List.of()).stream()
        .noneMatch(name -> FiveRule.named(name).orElse(FiveRule.FREESTYLE) == rule)) {
      addInfo("RU", rule.toString());
    }
    for (Player side : Player.values()) {
      record.name(side).ifPresent(name -> addInfo("P" + SgfTree.letter(side), name));
      add(
          "A" + SgfTree.letter(side),
          Points.setUp(record, side).stream().map(Points::format).toList());
    }
    end.outcome().ifPresent(outcome -> addInfo("RE", SgfResult.format(outcome, end.ending())));
  }

  private void addInfo(String key, String value) {
    writtenInRoot.add(key);
    add(key, List.of(value));
  }

  private void addLine(MoveNode<TicTacToe.Position, Cell> first) {
    MoveNode<TicTacToe.Position, Cell> node = first;
    for (; node.children().size() == 1; node = node.children().get(0)) {
      addNode(node);
    }
    addNode(node);
    for (MoveNode<TicTacToe.Position, Cell> child : node.children()) {
      text.append("\n(");
      addLine(child);
      text.append(")");
    }
  }

  private void addNode(MoveNode<TicTacToe.Position, Cell> node) {
    node.parent()
        .ifPresent(
            parent -> {
              text.append(parent.children().size() == 1 ? "\n;" : ";");
              add(
                  SgfTree.letter(parent.game().board().toMove()),
                  List.of(Points.format(node.move().orElseThrow())));
            });
    add("C", node.comment().isEmpty() ? List.of() : List.of(node.comment()));
    Maps.filterKeys(
            node.properties(),
            key -> !Replay.interprets(key) && !(node == root && writtenInRoot.contains(key)))
        .forEach(this::add);
    if (node != end) {
      node.ending()
          .ifPresent(
              it ->
                  add(SgfResult.ELSEWHERE, List.of(SgfResult.format(it.outcome(), node.ending()))));
    }
  }

  private void add(String key, List<String> values) {
    text.append(values.isEmpty() ? "" : key);
    values.forEach(
        value ->
            text.append('[').append(value.replace("\\", "\\\\").replace("]", "\\]")).append(']'));
  }
}
