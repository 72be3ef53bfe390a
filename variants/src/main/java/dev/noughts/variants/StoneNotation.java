package dev.noughts.variants;

import com.google.common.base.Ascii;
import dev.noughts.core.Grid;
import dev.noughts.core.NotationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves as five in a row writes them: a column's letter, and a row counted from the bottom. */
record StoneNotation(Layout layout) implements Grid.Labels {
  static final String PROMPT = "a column letter and row";

  /** One move of a list. */
  static final String IN_A_LIST = "[a-zA-Z] ?[0-9]+";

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
}
