package dev.noughts.cli;

import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game for trying dialogues: stones go on any free square, or fall, until the board is full. Its
 * columns are letters, its rows count from the bottom, and its panels are layers.
 */
public final class Stones implements Variant {
  private static final Option<Integer> SIZE = Option.integer("size", "Side.", 1, 20);
  private static final Option<Integer> LAYERS = Option.integer("layers", "Layers.", 1, 9);
  private static final Option<Boolean> FALL = Option.flag("fall", "Stones fall.");

  @Override
  public String name() {
    return "stones";
  }

  @Override
  public String description() {
    return "Fill the board.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, LAYERS, FALL);
  }

  @Override
  public NotatedRules<?, ?> rules(Settings settings) {
    return new StoneRules(
        settings.get(SIZE).orElse(2),
        settings.get(LAYERS).orElse(1),
        settings.get(FALL).orElse(false));
  }

  private record Marks(String squares) implements Board {
    @Override
    public Player toMove() {
      return squares.replace(".", "").length() % 2 == 0 ? Player.FIRST : Player.SECOND;
    }
  }

  private record Stone(int square) implements Move {}

  private record StoneRules(int size, int layers, boolean fall)
      implements NotatedRules<Marks, Stone>, Grid.Labels {
    @Override
    public Marks initialBoard() {
      return new Marks(".".repeat(layers * size * size));
    }

    @Override
    public List<Stone> legalMoves(Marks board) {
      return IntStream.range(0, board.squares.length())
          .filter(i -> isOpen(board, i))
          .mapToObj(Stone::new)
          .toList();
    }

    private boolean isOpen(Marks board, int square) {
      return board.squares.startsWith(".", square)
          && !(fall && board.squares.startsWith(".", square + size));
    }

    @Override
    public Marks apply(Marks board, Stone stone) {
      char[] squares = board.squares.toCharArray();
      squares[stone.square] = board.toMove() == Player.FIRST ? 'X' : 'O';
      return new Marks(new String(squares));
    }

    @Override
    public Optional<Outcome> outcome(Marks board) {
      return board.squares.contains(".") ? Optional.empty() : Optional.of(Outcome.DRAW);
    }

    @Override
    public String formatBoard(Marks board) {
      return board.squares;
    }

    @Override
    public Marks parseBoard(String text) {
      return new Marks(text);
    }

    @Override
    public String formatMove(Stone stone) {
      return "'".repeat(stone.square / size / size)
          + column(stone.square % size)
          + row(stone.square / size % size);
    }

    @Override
    public Optional<Grid<Stone>> grid(Marks board) {
      List<Grid.Square<Stone>> squares =
          IntStream.range(0, board.squares.length())
              .mapToObj(
                  i ->
                      new Grid.Square<>(
                          board.squares.charAt(i),
                          Optional.of(new Stone(i)).filter(unused -> isOpen(board, i)),
                          false))
              .toList();
      return Optional.of(
          new Grid<>(
              size,
              size,
              Lists.transform(
                  Lists.partition(squares, size * size), it -> new Grid.Panel<>(it, false))));
    }

    @Override
    public GridStyle gridStyle() {
      return fall ? GridStyle.FALLING_DISCS : GridStyle.STONES;
    }

    @Override
    public Grid.Labels gridLabels() {
      return this;
    }

    @Override
    public String row(int row) {
      return String.valueOf(size - row);
    }

    @Override
    public String column(int column) {
      return Character.toString('a' + column);
    }

    @Override
    public String panel(int panel) {
      return "Layer " + (panel + 1);
    }
  }
}
