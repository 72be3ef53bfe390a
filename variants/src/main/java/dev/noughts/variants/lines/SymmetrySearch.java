package dev.noughts.variants.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the automorphisms of a set of lines by backtracking. Each cell in turn is mapped to a cell
 * that shares the same numbers of lines with the images of the earlier cells. If the group is too
 * large, it returns the subgroup that fixes the first few cells.
 */
public final class SymmetrySearch {
  private static final int MAX_SYMMETRIES = 400;
  private static final int MAX_STEPS = 5_000_000;

  private final Set<Set<Integer>> lines = new HashSet<>();
  private final int[][] shared;
  private final int[] image;
  private final boolean[] taken;
  private final List<int[]> found = new ArrayList<>();
  private int stepsLeft = MAX_STEPS;

  private SymmetrySearch(int cells, Collection<LineSet.Line> all) {
    shared = new int[cells][cells];
    for (LineSet.Line line : all) {
      lines.add(line.cells());
      line.cells().forEach(one -> line.cells().forEach(other -> shared[one][other]++));
    }
    image = IntStream.range(0, cells).toArray();
    taken = new boolean[cells];
  }

  /** Returns the symmetries of lines without spoilers. */
  public static Symmetries of(int cells, Collection<LineSet.Line> lines) {
    return new SymmetrySearch(cells, lines).run();
  }

  private Symmetries run() {
    found.add(image.clone());
    Arrays.fill(taken, true);
    for (int firstMoved = image.length - 1; firstMoved >= 0; firstMoved--) {
      int group = found.size();
      taken[firstMoved] = false;
      if (!place(firstMoved, firstMoved + 1)) {
        return new Symmetries(found.subList(0, group).toArray(int[][]::new));
      }
    }
    return new Symmetries(found.toArray(int[][]::new));
  }

  /** Tries each image from {@code least} on for a cell, and returns false if a limit is reached. */
  private boolean place(int cell, int least) {
    if (cell == image.length) {
      stepsLeft -= 10 * lines.size();
      if (lines.stream().allMatch(line -> lines.contains(imageOf(line)))) {
        found.add(image.clone());
      }
      return found.size() <= MAX_SYMMETRIES;
    }
    for (int to = least; to < image.length; to++) {
      if (!taken[to] && fits(cell, to)) {
        image[cell] = to;
        taken[to] = true;
        if (!place(cell + 1, 0)) {
          return false;
        }
        taken[to] = false;
      }
    }
    return stepsLeft > 0;
  }

  private boolean fits(int cell, int to) {
    if (shared[cell][cell] != shared[to][to]) {
      return false;
    }
    for (int earlier = cell - 1; earlier >= 0; earlier--) {
      stepsLeft--;
      if (shared[cell][earlier] != shared[to][image[earlier]]) {
        return false;
      }
    }
    return true;
  }

  private Set<Integer> imageOf(Set<Integer> line) {
    Set<Integer> moved = new HashSet<>();
    line.forEach(cell -> moved.add(image[cell]));
    return moved;
  }
}
