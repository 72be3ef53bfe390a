package dev.noughts.variants.positional;

import com.google.common.base.CharMatcher;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The marks of X and O on a set of lines.
 *
 * @param toMove follows from the numbers of marks, unless X has passed as in Renju
 * @param hasLine whether the last mover has made a line
 */
public record Marks(CellSet crosses, CellSet noughts, Player toMove, boolean hasLine) {
  public static Marks none(LineSet lines) {
    return new Marks(lines.noCells(), lines.noCells(), Player.FIRST, false);
  }

  /**
   * Reads a character for each cell, X, O or else empty, and refuses marks that no game reaches.
   */
  public static Marks parse(LineSet lines, String text) {
    int crosses = CharMatcher.is('X').countIn(text);
    int noughts = CharMatcher.is('O').countIn(text);
    if (crosses != noughts && crosses != noughts + 1) {
      throw new NotationException(
          "There are %s X and %s O, but X moves first and turns alternate"
              .formatted(crosses, noughts));
    }
    return parse(lines, text, crosses == noughts ? Player.FIRST : Player.SECOND);
  }

  /** Does the same, whatever the numbers of marks. */
  public static Marks parse(LineSet lines, String text, Player toMove) {
    CellSet crosses = CellSet.of(lines.cells, cell -> text.charAt(cell) == 'X');
    CellSet noughts = CellSet.of(lines.cells, cell -> text.charAt(cell) == 'O');
    List<int[]> ofCrosses = lines.linesIn(crosses);
    List<int[]> ofNoughts = lines.of(Player.SECOND).linesIn(noughts);
    List<int[]> lastMovers = toMove == Player.SECOND ? ofCrosses : ofNoughts;
    List<int[]> others = toMove == Player.SECOND ? ofNoughts : ofCrosses;
    if (!others.isEmpty() && !lastMovers.isEmpty()) {
      throw new NotationException("Both sides have a line");
    } else if (!others.isEmpty() || !LineSet.oneMarkMakes(lastMovers)) {
      throw new NotationException("A move was made after a line had ended the game");
    }
    return new Marks(crosses, noughts, toMove, !lastMovers.isEmpty());
  }

  public Marks afterPass() {
    return new Marks(crosses, noughts, toMove.opponent(), hasLine);
  }

  /**
   * Returns what a written position must end in, if the numbers of marks do not tell whose turn it
   * is.
   */
  public String turnSuffix() {
    int lead = crosses.size() - noughts.size();
    return lead == (toMove == Player.FIRST ? 0 : 1) ? "" : toMove == Player.FIRST ? "@X" : "@O";
  }

  public CellSet of(Player player) {
    return player == Player.FIRST ? crosses : noughts;
  }

  public Optional<Player> owner(int cell) {
    return Stream.of(Player.values()).filter(player -> of(player).has(cell)).findFirst();
  }

  public char markAt(int cell) {
    return crosses.has(cell) ? 'X' : noughts.has(cell) ? 'O' : Grid.Square.EMPTY;
  }

  /** Returns the move on each empty cell; none if there is a line. */
  public <M> List<M> moves(LineSet lines, IntFunction<M> moveOn) {
    List<M> moves = new ArrayList<>(hasLine ? 0 : lines.cells - crosses.size() - noughts.size());
    for (int cell = 0; cell < lines.cells && !hasLine; cell++) {
      if (markAt(cell) == Grid.Square.EMPTY) {
        moves.add(moveOn.apply(cell));
      }
    }
    return Collections.unmodifiableList(moves);
  }

  /** Returns the marks after a move, or throws {@link IllegalMoveException}. */
  public Marks with(LineSet lines, int cell) {
    if (outcome(lines).isPresent()) {
      throw new IllegalMoveException("The game is over");
    } else if (markAt(cell) != Grid.Square.EMPTY) {
      throw new IllegalMoveException("That square is taken");
    }
    CellSet more = of(toMove()).with(cell);
    boolean line = lines.of(toMove()).hasLineThrough(more, cell);
    return toMove() == Player.FIRST
        ? new Marks(more, noughts, Player.SECOND, line)
        : new Marks(crosses, more, Player.FIRST, line);
  }

  /** Returns the outcome of a game in which a line wins. */
  public Optional<Outcome> outcome(LineSet lines) {
    if (hasLine) {
      return Optional.of(Outcome.winFor(toMove().opponent()));
    }
    boolean full = crosses.size() + noughts.size() == lines.cells;
    return full ? Optional.of(Outcome.DRAW) : Optional.empty();
  }

  public List<int[]> completedLines(LineSet lines) {
    Player last = toMove().opponent();
    return lines.of(last).linesIn(of(last));
  }

  public Marks leastImage(Symmetries symmetries) {
    CellSet leastCrosses = crosses;
    CellSet leastNoughts = noughts;
    for (int symmetry = 1; symmetry < symmetries.count(); symmetry++) {
      CellSet turnedCrosses = symmetries.image(symmetry, crosses);
      int order = turnedCrosses.compareTo(leastCrosses);
      if (order <= 0) {
        CellSet turnedNoughts = symmetries.image(symmetry, noughts);
        if (order < 0 || turnedNoughts.compareTo(leastNoughts) < 0) {
          leastCrosses = turnedCrosses;
          leastNoughts = turnedNoughts;
        }
      }
    }
    return new Marks(leastCrosses, leastNoughts, toMove, hasLine);
  }
}
