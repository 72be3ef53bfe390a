package example;

import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Connect Four, four rows high. */
public class ConnectFour implements Rules<ConnectFour.Rack, ConnectFour.Drop> {
  static final int ROWS = 4;

  /** Each column is its discs from the bottom, such as "XOX". */
  public record Rack(List<String> columns, Player toMove) implements Board {
    char at(int x, int y) {
      boolean filled = x >= 0 && x < columns.size() && y >= 0 && y < columns.get(x).length();
      return filled ? columns.get(x).charAt(y) : '.';
    }

    boolean hasFour(int x, int y, int dx, int dy) {
      char disc = at(x, y);
      return at(x + dx, y + dy) == disc
          && at(x + 2 * dx, y + 2 * dy) == disc
          && at(x + 3 * dx, y + 3 * dy) == disc;
    }
  }

  public record Drop(int column) implements Move {}

  final int width;

  public ConnectFour(int width) {
    this.width = width;
  }

  @Override
  public Rack initialBoard() {
    return new Rack(Collections.nCopies(width, ""), Player.FIRST);
  }

  @Override
  public List<Drop> legalMoves(Rack rack) {
    int open = outcome(rack).isPresent() ? 0 : width;
    return IntStream.range(0, open)
        .filter(x -> rack.at(x, ROWS - 1) == '.')
        .mapToObj(Drop::new)
        .toList();
  }

  @Override
  public Rack apply(Rack rack, Drop drop) {
    if (!legalMoves(rack).contains(drop)) {
      throw new IllegalMoveException("That column takes no disc");
    }
    List<String> columns = new ArrayList<>(rack.columns);
    columns.set(drop.column, columns.get(drop.column) + (rack.toMove == Player.FIRST ? 'X' : 'O'));
    return new Rack(List.copyOf(columns), rack.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Rack rack) {
    for (int x = 0; x < width; x++) {
      for (int y = 0; rack.at(x, y) != '.'; y++) {
        if (rack.hasFour(x, y, 0, 1)
            || rack.hasFour(x, y, 1, 0)
            || rack.hasFour(x, y, 1, 1)
            || rack.hasFour(x, y, 1, -1)) {
          return Optional.of(rack.at(x, y) == 'X' ? Outcome.FIRST_WINS : Outcome.SECOND_WINS);
        }
      }
    }
    boolean full = rack.columns.stream().allMatch(column -> column.length() == ROWS);
    return full ? Optional.of(Outcome.DRAW) : Optional.empty();
  }
}
