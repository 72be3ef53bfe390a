package example.games;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.*;
import example.games.Hex.Cell;
import example.games.Hex.Stones;
import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Searches Hex in place. A move's code is the number of its cell, counted row by row. */
final class HexCursor implements Cursor<Stones, Cell> {
  /**
   * One player's stones. The "reach" of one of their edges holds the cells that lie on it or touch
   * a chain that does, so a stone within the reach of both edges wins.
   */
  private final class Side {
    final HexCells stones = new HexCells();
    final HexCells startEdge;
    final HexCells endEdge;

    // Two stacks, with an entry for each stone that the player has added since moveTo.
    final HexCells[] startReach = newStack();
    final HexCells[] endReach = newStack();
    int depth;

    Side(HexCells startEdge, HexCells endEdge) {
      this.startEdge = startEdge;
      this.endEdge = endEdge;
    }

    void reset(HexCells placed) {
      depth = 0;
      stones.set(placed);
      startReach[0].set(startEdge);
      startReach[0].flood(stones, shape);
      endReach[0].set(endEdge);
      endReach[0].flood(stones, shape);
    }

    void add(int cell) {
      stones.toggle(cell);
      depth++;
      extend(startReach, cell);
      extend(endReach, cell);
    }

    void remove(int cell) {
      stones.toggle(cell);
      depth--;
    }

    /** Returns the cells of {@code among} that join both edges, in the cursor's scratch set. */
    HexCells joining(HexCells among) {
      scratch.set(among);
      scratch.retain(startReach[depth]);
      scratch.retain(endReach[depth]);
      return scratch;
    }

    /** Returns how many stones the shortest connection needs. One exists while the game goes on. */
    int distance() {
      goal.set(endReach[depth]);
      goal.retain(empty);
      scratch.set(startReach[depth]);
      int distance = 1;
      while (!scratch.meets(goal) && scratch.spread(empty, shape)) {
        scratch.flood(stones, shape);
        distance++;
      }
      return distance;
    }

    private void extend(HexCells[] reach, int cell) {
      reach[depth].set(reach[depth - 1]);
      if (reach[depth].has(cell)) {
        reach[depth].flood(stones, shape);
      }
    }

    private HexCells[] newStack() {
      HexCells[] stack = new HexCells[size * size / 2 + 2];
      Arrays.setAll(stack, unused -> new HexCells());
      return stack;
    }
  }

  private final Hex rules;
  private final int size;
  private final HexCells.Shape shape;
  private final int[] centreFirst;
  private final Side first;
  private final Side second;
  private final HexKey key;
  private final HexCells empty = new HexCells();
  private Player toMove = Player.FIRST;
  private boolean over;

  // Working space, so that no call allocates.
  private final HexCells scratch = new HexCells();
  private final HexCells goal = new HexCells();
  private final HexCells filled = new HexCells();
  private final int[] unfilled;

  HexCursor(Hex rules) {
    this.rules = rules;
    this.size = rules.size();
    this.shape = new HexCells.Shape(size);
    this.key = new HexKey(size * size);
    this.unfilled = new int[size * size];
    this.first =
        new Side(
            HexCells.of(size, at -> at < size), HexCells.of(size, at -> at / size == size - 1));
    this.second =
        new Side(
            HexCells.of(size, at -> at % size == 0),
            HexCells.of(size, at -> at % size == size - 1));
    this.centreFirst =
        IntStream.range(0, size * size)
            .boxed()
            .sorted(Comparator.comparingInt(this::squaredDistanceFromCentre))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  @Override
  public void moveTo(Stones board) {
    toMove = board.toMove();
    empty.set(marked(board, Diagram.EMPTY));
    first.reset(marked(board, Diagram.mark(Player.FIRST)));
    second.reset(marked(board, Diagram.mark(Player.SECOND)));
    Side last = side(toMove.opponent());
    over = last.joining(last.stones).count() > 0;
    key.reset(board);
  }

  @Override
  public Player toMove() {
    return toMove;
  }

  @Override
  public @Nullable Outcome outcome() {
    return over ? Outcome.winFor(toMove.opponent()) : null;
  }

  @Override
  public void legalMoves(MoveList into) {
    for (int cell : centreFirst) {
      if (empty.has(cell)) {
        into.add(cell);
      }
    }
  }

  @Override
  public Cell decode(int move) {
    return rules.cell(move);
  }

  @Override
  public void play(int move) {
    over = winningCells(toMove).has(move);
    side(toMove).add(move);
    empty.toggle(move);
    key.toggle(toMove, move);
    toMove = toMove.opponent();
  }

  @Override
  public void undo(int move) {
    toMove = toMove.opponent();
    key.toggle(toMove, move);
    empty.toggle(move);
    side(toMove).remove(move);
    over = false;
  }

  @Override
  public void key(Key into) {
    key.write(toMove, into);
  }

  @Override
  public int estimate() {
    return Hex.STONE_WORTH * (side(toMove.opponent()).distance() - side(toMove).distance());
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    boolean moving = player == toMove;
    if (winningCells(toMove).count() > 0) {
      return moving ? Verdict.YES : Verdict.NO;
    }
    if (winningCells(toMove.opponent()).count() > 1) {
      return !moving && plies >= 2 ? Verdict.YES : Verdict.NO;
    }
    // The side to move cannot win at once, and can block the opponent's only winning cell.
    return plies < (moving ? 3 : 4) ? Verdict.NO : Verdict.UNKNOWN;
  }

  /** Each ply fills a cell, and the winner makes the last move. */
  @Override
  public int longestWin(Player player, int plies) {
    int most = Math.min(plies, empty.count());
    return (most % 2 == 1) == (player == toMove) ? most : most - 1;
  }

  /** The side to move wins if it can, and must otherwise block a cell on which it would lose. */
  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    HexCells urgent = winningCells(toMove);
    if (urgent.count() == 0) {
      urgent = winningCells(toMove.opponent());
    }
    if (urgent.count() == 0) {
      return false;
    }
    into.add(urgent.first());
    return true;
  }

  /** Later stones never change the winner, so it is enough to fill the board and look once. */
  @Override
  public Outcome playOut(RandomGenerator random) {
    int count = 0;
    for (int cell = 0; cell < size * size; cell++) {
      if (empty.has(cell)) {
        unfilled[count++] = cell;
      }
    }
    Side mover = side(toMove);
    filled.set(mover.stones);
    for (int opposing = count / 2; count > opposing; count--) {
      int pick = random.nextInt(count);
      filled.toggle(unfilled[pick]);
      unfilled[pick] = unfilled[count - 1];
    }
    scratch.set(mover.startReach[mover.depth]);
    scratch.flood(filled, shape);
    scratch.retain(filled);
    return Outcome.winFor(scratch.meets(mover.endEdge) ? toMove : toMove.opponent());
  }

  private HexCells winningCells(Player player) {
    return side(player).joining(empty);
  }

  private Side side(Player player) {
    return player == Player.FIRST ? first : second;
  }

  private HexCells marked(Stones board, char mark) {
    return HexCells.of(size, cell -> board.cells().charAt(cell) == mark);
  }

  /** The axes meet at 60 degrees, and are measured in half cells. */
  private int squaredDistanceFromCentre(int cell) {
    int y = 2 * (cell / size) - (size - 1);
    int x = 2 * (cell % size) - (size - 1);
    return x * x + x * y + y * y;
  }
}
