package example;

import dev.noughts.core.Grid;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A position is its columns, such as "XO/X///O", and a move is a column from 1. */
public class Notated extends Fast implements NotatedRules<ConnectFour.Rack, ConnectFour.Drop> {
  public Notated(int width) {
    super(width);
  }

  @Override
  public String formatBoard(Rack rack) {
    return String.join("/", rack.columns());
  }

  @Override
  public Rack parseBoard(String text) {
    List<String> columns = List.of(text.toUpperCase(Locale.ROOT).split("/", -1));
    int lead = String.join("", columns).chars().map(disc -> disc == 'X' ? 1 : -1).sum();
    if (columns.size() != width || !columns.stream().allMatch(c -> c.matches("[XO]{0,4}"))) {
      throw new NotationException("Expected " + width + " columns of up to 4 X and O");
    } else if (lead != 0 && lead != 1) {
      throw new NotationException("X moves first, and turns alternate");
    }
    Rack rack = new Rack(columns, lead == 0 ? Player.FIRST : Player.SECOND);
    if (outcome(rack).equals(Optional.of(Outcome.winFor(rack.toMove())))) {
      throw new NotationException("A disc was dropped after the game had ended");
    }
    return rack;
  }

  @Override
  public String formatMove(Drop drop) {
    return String.valueOf(drop.column() + 1);
  }

  @Override
  public String movePrompt() {
    return "a column";
  }

  @Override
  public Optional<Grid<Drop>> grid(Rack rack) {
    List<Drop> legal = legalMoves(rack);
    List<Grid.Square<Drop>> squares = new ArrayList<>();
    for (int y = ROWS - 1; y >= 0; y--) {
      for (int x = 0; x < width; x++) {
        boolean lands = y == rack.columns().get(x).length();
        Optional<Drop> drop = Optional.of(new Drop(x)).filter(it -> lands && legal.contains(it));
        squares.add(new Grid.Square<>(rack.at(x, y), drop, false));
      }
    }
    return Optional.of(Grid.of(ROWS, width, squares));
  }
}
