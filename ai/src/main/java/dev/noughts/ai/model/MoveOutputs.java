package dev.noughts.ai.model;

import com.google.common.primitives.Ints;
import dev.noughts.ai.network.ForwardPass;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The outputs of a convolutional network whose sum is a move's logit, so that no game need number
 * its moves. The numbering is part of the format of a model.
 */
public final class MoveOutputs<B extends Board, M extends Move> {
  /** The square that stands for the head of the whole board. */
  public static final int BOARD = -1;

  /** That head's output for the log-odds of a win. */
  public static final int VALUE = 0;

  /** A square's output for whose piece will be on it at the end. */
  public static final int FINAL_OWNER = 0;

  // A square's outputs for the moves that end or begin there. The board's head has only kinds.
  private static final int ENDS_HERE = 1;
  private static final int FIRST_DIRECTION = 2;
  private static final int PASSES_HERE = 11;
  private static final int FIRST_KIND = 16;
  private static final int KINDS = 16;

  private static final Pattern LAST_WORD = Pattern.compile("[\\p{L}\\p{N}]*(?=[^\\p{L}\\p{N}]*$)");

  /** Hears of the squares on which a move begins and ends. */
  interface Ends {
    void accept(int first, int last);
  }

  /** Hears of each output of a move. */
  public interface Sink {
    void accept(int square, int channel);
  }

  private final NotatedRules<B, M> rules;
  private final SquareLayout layout;
  private final Map<M, Integer> offeredOn = new HashMap<>();
  private final Map<M, Integer> kinds = new HashMap<>();
  private final List<List<Integer>> paths = new ArrayList<>();

  /** How many moves consist of each square alone. */
  private final int[] sharers;

  private List<M> legal = List.of();
  private int[] images = {};

  MoveOutputs(NotatedRules<B, M> rules, SquareLayout layout) {
    this.rules = rules;
    this.layout = layout;
    sharers = new int[layout.squares()];
  }

  void read(B board, Grid<M> grid, int[] images, Ends ends) {
    this.images = images;
    legal = rules.legalMoves(board);
    offeredOn.clear();
    paths.clear();
    Arrays.fill(sharers, 0);
    int square = 0;
    for (Grid.Panel<M> panel : grid.panels()) {
      for (Grid.Square<M> shown : panel.squares()) {
        if (shown.move().isPresent()) {
          offeredOn.put(shown.move().get(), square);
        }
        square++;
      }
    }
    for (M move : legal) {
      List<Integer> path = rules.gridSquares(board, move);
      Integer offered = path.isEmpty() ? offeredOn.get(move) : null;
      path = offered == null ? path : List.of(offered);
      paths.add(path);
      if (!path.isEmpty()) {
        sharers[path.get(0)] += path.size() == 1 ? 1 : 0;
        ends.accept(images[path.get(0)], images[path.get(path.size() - 1)]);
      }
    }
  }

  /** Returns the legal moves, in the order of the rules. */
  public List<M> legal() {
    return legal;
  }

  /** Lists the outputs of one of the {@link #legal} moves. */
  public void outputsOf(int index, Sink sink) {
    List<Integer> path = paths.get(index);
    if (path.isEmpty()) {
      sink.accept(BOARD, FIRST_KIND + kindOf(legal.get(index)));
      return;
    }
    int last = images[path.get(path.size() - 1)];
    sink.accept(last, ENDS_HERE);
    if (path.size() > 1) {
      sink.accept(
          images[path.get(0)],
          FIRST_DIRECTION + layout.direction(images[path.get(0)], images[path.get(1)]));
      path.subList(1, path.size() - 1).forEach(square -> sink.accept(images[square], PASSES_HERE));
    } else if (sharers[path.get(0)] > 1) {
      sink.accept(last, FIRST_KIND + kindOf(legal.get(index)));
    }
  }

  /** Returns the logit of each legal move. */
  public float[] logits(ForwardPass pass) {
    float[] logits = new float[legal.size()];
    for (int i = 0; i < logits.length; i++) {
      int index = i;
      outputsOf(index, (square, channel) -> logits[index] += pass.output(square, channel));
    }
    return logits;
  }

  /**
   * Moves that share a square, or have none, differ in the last word of their names, as in "2,2=S".
   */
  private int kindOf(M move) {
    return kinds.computeIfAbsent(
        move,
        it -> {
          String word =
              LAST_WORD.matcher(rules.formatMove(it)).results().findFirst().orElseThrow().group();
          return Math.floorMod(
              Objects.requireNonNullElse(Ints.tryParse(word), word.hashCode()), KINDS);
        });
  }
}
