package dev.noughts.ai.train;

import dev.noughts.ai.model.GridAlphabet;
import dev.noughts.ai.model.GridPlanes;
import dev.noughts.ai.model.SquareLayout;
import dev.noughts.ai.network.Architecture;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Finds the rotations and reflections under which a game is the same, by replaying random games
 * through each.
 */
final class Symmetries<B extends Board, M extends Move> {
  private static final int GAMES = 30;
  private static final int MAX_POSITIONS = 1500;

  private final Rules<B, M> rules;
  private final GridPlanes<B, M> moved;
  private final GridPlanes<B, M> mirror;
  private final int[] identity;

  private Symmetries(NotatedRules<B, M> rules, SquareLayout layout, GridAlphabet alphabet) {
    this.rules = rules;
    moved = new GridPlanes<>(rules, layout, alphabet);
    mirror = new GridPlanes<>(rules, layout, alphabet);
    identity = layout.identity();
  }

  /**
   * Returns where each square goes under each symmetry, the identity included. A false one could
   * only weaken a model.
   */
  static <B extends Board, M extends Move> List<int[]> of(
      NotatedRules<B, M> rules, SquareLayout layout, GridAlphabet alphabet) {
    Symmetries<B, M> finder = new Symmetries<>(rules, layout, alphabet);
    return layout.rigidMotions().stream()
        .filter(it -> Arrays.equals(it, finder.identity) || finder.holds(it))
        .toList();
  }

  private boolean holds(int[] images) {
    RandomGenerator random = new SplittableRandom(0);
    int positions = 0;
    for (int game = 0; game < GAMES && positions < MAX_POSITIONS; game++) {
      B board = rules.initialBoard();
      B image = board;
      for (; positions < MAX_POSITIONS; positions++) {
        if (!Arrays.equals(moved.read(board, images), mirror.read(image, identity))
            || !rules.outcome(board).equals(rules.outcome(image))) {
          return false;
        } else if (rules.outcome(board).isPresent()) {
          break;
        }
        int index = random.nextInt(moved.moves().legal().size());
        List<Integer> outputs = outputsOf(moved, index);
        OptionalInt twin =
            IntStream.range(0, mirror.moves().legal().size())
                .filter(it -> outputsOf(mirror, it).equals(outputs))
                .findFirst();
        if (twin.isEmpty()) {
          return false;
        }
        board = rules.apply(board, moved.moves().legal().get(index));
        image = rules.apply(image, mirror.moves().legal().get(twin.getAsInt()));
      }
    }
    return true;
  }

  private static List<Integer> outputsOf(GridPlanes<?, ?> planes, int index) {
    List<Integer> outputs = new ArrayList<>();
    planes
        .moves()
        .outputsOf(
            index, (square, channel) -> outputs.add(square * Architecture.OUTPUTS + channel));
    return outputs;
  }
}
