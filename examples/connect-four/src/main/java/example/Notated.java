package example;

import dev.noughts.core.*;
import java.util.*;

/** A position is its columns from the bottom, such as "XO/X///O", and a move is a column from 1. */
public class Notated extends Fast implements NotatedRules<ConnectFour.Rack, ConnectFour.Drop> {
  public Notated(int width) {
    super(width);
  }

  @Override
  public String formatBoard(Rack rack) {
    StringBuilder text = new StringBuilder();
    for (int bit = 0; bit < 5 * width - 1; bit++) {
      text.append(bit % 5 == 4 ? '/' : mark(rack, bit));
    }
    return text.toString().replace(".", "");
  }

  @Override
  public Rack parseBoard(String text) {
    String[] columns = text.toUpperCase(Locale.ROOT).split("/", -1);
    if (columns.length != width || !Arrays.stream(columns).allMatch(c -> c.matches("[XO]{0,4}"))) {
      throw new NotationException("Expected " + width + " columns of up to 4 X and O");
    }
    long[] discs = new long[2];
    for (int x = 0; x < width; x++) {
      for (int y = 0; y < columns[x].length(); y++) {
        discs["XO".indexOf(columns[x].charAt(y))] |= 1L << (5 * x + y);
      }
    }
    int lead = Long.bitCount(discs[0]) - Long.bitCount(discs[1]);
    if (lead != 0 && lead != 1) {
      throw new NotationException("X moves first, and turns alternate");
    } else if (hasFour(discs[lead])) {
      throw new NotationException("A disc was dropped after the game had ended");
    }
    return new Rack(discs[lead], discs[1 - lead], lead == 0 ? Player.FIRST : Player.SECOND);
  }

  @Override
  public String formatMove(Drop drop) {
    return String.valueOf(drop.x() + 1);
  }

  @Override
  public String movePrompt() {
    return "a column";
  }

  @Override
  public Optional<Grid<Drop>> grid(Rack rack) {
    List<Drop> legal = legalMoves(rack);
    List<Grid.Square<Drop>> squares = new ArrayList<>();
    for (int y = 3; y >= 0; y--) {
      for (int x = 0; x < width; x++) {
        boolean lands = y == rack.height(x);
        Optional<Drop> drop = Optional.of(new Drop(x)).filter(it -> lands && legal.contains(it));
        squares.add(new Grid.Square<>(mark(rack, 5 * x + y), drop, false));
      }
    }
    return Optional.of(Grid.of(4, width, squares));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.FALLING_DISCS;
  }

  private static char mark(Rack rack, int bit) {
    String marks = rack.toMove() == Player.FIRST ? "XO" : "OX";
    return (rack.own() >> bit & 1) != 0
        ? marks.charAt(0)
        : (rack.others() >> bit & 1) != 0 ? marks.charAt(1) : '.';
  }
}
