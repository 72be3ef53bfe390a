package dev.noughts.variants.gomoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.model.TrainedNnue;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.positional.Marks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PatternFeaturesTest {
  private static final int FEATURES_BEFORE_LINKS = 10_544;

  /** The value is the one that the game gave before it had links. */
  @Test
  void aModelFromBeforeTheLinksJudgesAsItDid() {
    Random random = new Random(1);
    short[] weights = new short[Network.size(FEATURES_BEFORE_LINKS)];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) random.nextInt(-200, 200);
    }
    Gomoku rules = Gomoku.ofSize(15);
    Nnue<TicTacToe.Position, Cell> model =
        Nnue.of(rules, new TrainedNnue(Optional.empty(), new Network(weights), 0));

    assertEquals(-439, model.value(rules.parseBoard("h8i9i7g9h9h7j8i8")));
  }

  @Property(seed = "1", tries = 40)
  void eachMarkChangesTheLinksToThoseOfAllPairsOfForcingCells(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 20) int size) {
    Box box = Box.rectangle(size, Math.max(5, size - (int) (seed & 3)), 5);
    Patterns patterns = new Patterns(box);
    patterns.moveTo(Marks.none(box.lines()));
    LinkFeatures links = new LinkFeatures(patterns, box.columns());
    List<Integer> cells = new ArrayList<>(IntStream.range(0, box.cells()).boxed().toList());
    Collections.shuffle(cells, new Random(seed));
    Tally followed = new Tally();
    for (int ply = 0; ply < box.cells() / 2; ply++) {
      patterns.mark(ply % 2, cells.get(ply));
      links.listChanges(followed);
    }
    Tally fresh = new Tally();
    links.list(fresh);

    assertEquals(plainLinks(patterns, box).counts, followed.counts);
    assertEquals(followed.counts, fresh.counts);
  }

  private static Tally plainLinks(Patterns patterns, Box box) {
    int[][] steps = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    Tally tally = new Tally();
    for (int cell = 0; cell < box.cells(); cell++) {
      for (int direction = 0; direction < steps.length; direction++) {
        for (int distance = 1; distance <= Link.REACH; distance++) {
          int row = cell / box.columns() + distance * steps[direction][0];
          int column = cell % box.columns() + distance * steps[direction][1];
          int other = row * box.columns() + column;
          boolean onBoard = row < box.rows() && 0 <= column && column < box.columns();
          for (int side = 0; side < 2 && onBoard; side++) {
            if (isForcing(patterns, side, cell) && isForcing(patterns, side, other)) {
              int link =
                  Link.of(
                      Link.ends(side, patterns.shapes(cell)),
                      Link.ends(side, patterns.shapes(other)),
                      direction,
                      distance);
              tally.add(side == 0 ? Player.FIRST : Player.SECOND, FEATURES_BEFORE_LINKS + link);
            }
          }
        }
      }
    }
    return tally;
  }

  private static boolean isForcing(Patterns patterns, int side, int cell) {
    return IntStream.range(0, RotatedBitboards.DIRECTIONS)
        .anyMatch(direction -> patterns.shape(side, cell, direction).isAtLeast(Shape.THREE));
  }

  private static final class Tally implements Features.Sink {
    final Multiset<Map.Entry<Player, Integer>> counts = HashMultiset.create();

    @Override
    public void add(Player owner, int feature) {
      counts.add(Map.entry(owner, feature));
    }

    @Override
    public void remove(Player owner, int feature) {
      assertTrue(counts.remove(Map.entry(owner, feature)), "Feature " + feature + " is not there");
    }
  }
}
