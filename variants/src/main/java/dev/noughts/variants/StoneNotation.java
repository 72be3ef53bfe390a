package dev.noughts.variants;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.noughts.core.Grid;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves as five in a row writes them: a column's letter, and a row counted from the bottom. */
record StoneNotation(Layout layout) implements Grid.Labels {
  static final String PROMPT = "a column letter and row";

  /** One move of a list. */
  private static final String IN_A_LIST = "[a-zA-Z] ?[0-9]+";

  private static final Pattern OFFSET = Pattern.compile("[-+]?[0-9]{1,3}");
  private static final Pattern MOVE = Pattern.compile("([a-z]) ?([0-9]{1,9})");

  @Override
  public String column(int column) {
    return Character.toString('a' + column);
  }

  @Override
  public String row(int row) {
    return String.valueOf(layout.box().rows() - row);
  }

  String format(Cell move) {
    return column(move.column() - 1) + row(move.row() - 1);
  }

  Cell parse(String text) {
    Typos.requireAscii(text);
    Matcher move = MOVE.matcher(Ascii.toLowerCase(Layout.FILLER.trimAndCollapseFrom(text, ' ')));
    if (!move.matches()) {
      throw new NotationException("Expected " + PROMPT + ", such as c4");
    }
    int row = layout.box().rows() + 1 - Integer.parseInt(move.group(2));
    return layout.onBoard(Cell.of(row, move.group(1).charAt(0) - 'a' + 1));
  }

  /** Plays a list of moves from the start. They may be offsets, as in Gomocup's openings. */
  TicTacToe.Position play(NotatedRules<TicTacToe.Position, Cell> rules, String text) {
    List<String> words = Splitter.onPattern("[\\s,;()]+").omitEmptyStrings().splitToList(text);
    boolean offsets = words.size() > 1 && words.stream().allMatch(OFFSET.asMatchPredicate());
    return MoveSequence.play(rules, offsets ? movesAt(words) : text, IN_A_LIST);
  }

  /** Each pair counts the columns to the right of the centre, and the rows below it. */
  private String movesAt(List<String> offsets) {
    if (offsets.size() % 2 == 1) {
      throw new NotationException("Offsets from the centre come in pairs, as in 1,0, 2,1");
    }
    int centre = layout.box().rows() / 2 + 1;
    StringJoiner moves = new StringJoiner(" ");
    for (List<String> pair : Lists.partition(offsets, 2)) {
      int row = centre + Integer.parseInt(pair.get(1));
      int column = centre + Integer.parseInt(pair.get(0));
      if (Math.min(row, column) < 1 || Math.max(row, column) > layout.box().rows()) {
        throw new NotationException(
            "The offset " + String.join(",", pair) + " from the centre is off the board");
      }
      moves.add(format(Cell.of(row, column)));
    }
    return moves.toString();
  }
}
