package dev.noughts.ai.model;

import com.google.common.math.LongMath;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The features of any game with a grid: the marks in each small group of squares (n-tuples, Lucas
 * 2008), the squares that offer a move, the dead panels and the captions. A grid does not say whose
 * a mark is, so all belong to the first player. The numbering is part of the format of a model.
 */
final class GridFeatures<B extends Board, M extends Move> implements Features<B> {
  /**
   * Shapes as row and column offsets: 2×2 blocks, or if those have too many patterns pairs, or else
   * single squares. Larger blocks and straight lines were slower, and fitted Othello no better.
   */
  private static final List<List<int[]>> SHAPES =
      List.of(
          List.of(new int[] {0, 0, 0, 1, 1, 0, 1, 1}),
          List.of(new int[] {0, 0, 0, 1}, new int[] {0, 0, 1, 0}),
          List.of());

  private static final int MAX_PATTERNS = 50_000;

  /** A caption with no number is told apart by so many hash values. */
  private static final int WORDS = 16;

  /** Squares that are read together, and the feature for all of them empty, which is not listed. */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  private record Tuple(int shape, int[] squares, int first) {}

  private final NotatedRules<B, M> rules;
  private final GridAlphabet alphabet;
  private final int rows;
  private final int columns;
  private final int panels;
  private final int squares;
  private final int symbols;
  private final Tuple[] tuples;

  // Where each kind of feature starts, after the patterns.
  private final int moves;
  private final int deadPanels;
  private final int captions;

  GridFeatures(NotatedRules<B, M> rules, Grid<M> initial, GridAlphabet alphabet) {
    this.rules = rules;
    this.alphabet = alphabet;
    rows = initial.rows();
    columns = initial.columns();
    panels = initial.panels().size();
    squares = panels * rows * columns;
    symbols = alphabet.marks().length() + 1;
    List<Tuple> chosen = List.of();
    for (List<int[]> shapes : SHAPES) {
      chosen = tuplesOf(shapes);
      if (endOf(chosen) <= MAX_PATTERNS) {
        break;
      }
    }
    tuples = chosen.toArray(Tuple[]::new);
    moves = endOf(chosen);
    deadPanels = moves + squares;
    captions = deadPanels + panels;
  }

  /** Lays the shapes wherever they fit. A square that none covers is a tuple by itself. */
  private List<Tuple> tuplesOf(List<int[]> shapes) {
    List<Tuple> laid = new ArrayList<>();
    boolean[] covered = new boolean[squares];
    for (int shape = 0; shape < shapes.size(); shape++) {
      for (int square = 0; square < squares; square++) {
        int[] members = place(shapes.get(shape), square);
        if (Arrays.stream(members).allMatch(it -> it >= 0)) {
          laid.add(new Tuple(shape, members, endOf(laid)));
          Arrays.stream(members).forEach(it -> covered[it] = true);
        }
      }
    }
    for (int square = 0; square < squares; square++) {
      if (!covered[square]) {
        laid.add(new Tuple(-1, new int[] {square}, endOf(laid)));
      }
    }
    return laid;
  }

  /** Returns the squares of a shape that starts at {@code corner}, and -1 for any off the panel. */
  private int[] place(int[] shape, int corner) {
    return IntStream.range(0, shape.length / 2)
        .map(
            i ->
                corner / columns % rows + shape[2 * i] < rows
                        && corner % columns + shape[2 * i + 1] < columns
                    ? corner + shape[2 * i] * columns + shape[2 * i + 1]
                    : -1)
        .toArray();
  }

  private int endOf(List<Tuple> laid) {
    if (laid.isEmpty()) {
      return 0;
    }
    Tuple last = laid.get(laid.size() - 1);
    return (int) Math.min(1 << 30, last.first + LongMath.pow(symbols, last.squares.length));
  }

  private int perCaption() {
    return alphabet.numbers() == 0 ? 0 : alphabet.numbers() + WORDS;
  }

  @Override
  public int count() {
    return captions + panels * perCaption();
  }

  @Override
  public void list(B board, Sink into) {
    byte[] symbolAt = new byte[squares];
    List<Grid.Panel<M>> shown = rules.grid(board).map(Grid::panels).orElse(List.of());
    for (int panel = 0; panel < Math.min(panels, shown.size()); panel++) {
      read(shown.get(panel), panel, symbolAt, into);
    }
    for (Tuple tuple : tuples) {
      int pattern = 0;
      for (int square : tuple.squares) {
        pattern = pattern * symbols + symbolAt[square];
      }
      if (pattern != 0) {
        into.add(Player.FIRST, tuple.first + pattern);
      }
    }
    List<String> texts = perCaption() == 0 ? List.of() : rules.gridCaptions(board);
    for (int panel = 0; panel < Math.min(panels, texts.size()); panel++) {
      into.add(Player.FIRST, captions + panel * perCaption() + valueOf(texts.get(panel)));
    }
    // Tells the network which side is to move, even on an empty board.
    into.add(Player.FIRST, 0);
  }

  private void read(Grid.Panel<M> panel, int number, byte[] symbolAt, Sink into) {
    List<Grid.Square<M>> all = panel.squares();
    int first = number * rows * columns;
    for (int i = 0; i < Math.min(rows * columns, all.size()); i++) {
      Grid.Square<M> square = all.get(i);
      if (square.mark() != Grid.Square.EMPTY) {
        symbolAt[first + i] = (byte) (alphabet.marks().indexOf(square.mark()) + 1);
      }
      if (square.move().isPresent()) {
        into.add(Player.FIRST, moves + first + i);
      }
    }
    if (panel.dead()) {
      into.add(Player.FIRST, deadPanels + number);
    }
  }

  private int valueOf(String caption) {
    int number = GridAlphabet.numberIn(caption);
    return number >= 0
        ? Math.min(number, alphabet.numbers() - 1)
        : alphabet.numbers() + Math.floorMod(caption.hashCode(), WORDS);
  }

  /**
   * A pattern shares with the same pattern elsewhere, and with each of its marks on its square. A
   * number shares with those near it, as the sum of one step for each number up to it.
   */
  @Override
  public List<?> factors(int feature) {
    if (feature >= captions) {
      int value = (feature - captions) % perCaption();
      return IntStream.rangeClosed(1, value < alphabet.numbers() ? value : 0)
          .mapToObj(step -> List.of("at least", feature - value + step))
          .toList();
    } else if (feature >= moves) {
      return List.of(feature < deadPanels ? "move" : "dead");
    }
    Tuple tuple = tupleOf(feature);
    int pattern = feature - tuple.first;
    List<Object> names = new ArrayList<>(List.of(List.of("pattern", tuple.shape, pattern)));
    for (int i = tuple.squares.length - 1; i >= 0; i--, pattern /= symbols) {
      if (pattern % symbols != 0) {
        names.add(List.of("mark on", tuple.squares[i], pattern % symbols));
      }
    }
    return names;
  }

  private Tuple tupleOf(int feature) {
    int index =
        Arrays.binarySearch(
            tuples, new Tuple(0, new int[0], feature), Comparator.comparingInt(Tuple::first));
    return tuples[index >= 0 ? index : -index - 2];
  }
}
