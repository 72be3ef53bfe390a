package dev.noughts.variants.gomoku;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Renju's forbidden cells, read straight from the rules and with no thought for speed. */
final class PlainRenju {
  private record Step(int down, int right) {}

  private static final List<Step> DIRECTIONS =
      List.of(new Step(0, 1), new Step(1, 0), new Step(1, 1), new Step(1, -1));

  private final char[][] marks;

  PlainRenju(String rows) {
    marks = rows.replace('/', '\n').lines().map(String::toCharArray).toArray(char[][]::new);
  }

  boolean isForbidden(int row, int column) {
    marks[row][column] = 'X';
    boolean five = false;
    boolean overline = false;
    int fours = 0;
    int threes = 0;
    for (Step step : DIRECTIONS) {
      five |= run(row, column, step).size() == 5;
      overline |= run(row, column, step).size() > 5;
      fours += fours(row, column, step).size();
    }
    for (int i = 0; i < DIRECTIONS.size() && !five && !overline && fours < 2; i++) {
      threes += isThree(row, column, DIRECTIONS.get(i)) ? 1 : 0;
    }
    marks[row][column] = '.';
    return !five && (overline || fours > 1 || threes > 1);
  }

  /** Returns each set of four marks, this one among them, that one more makes exactly five. */
  private Set<Set<Integer>> fours(int row, int column, Step step) {
    Set<Set<Integer>> fours = new HashSet<>();
    for (int distance = -4; distance <= 4; distance++) {
      if (markAt(row, column, step, distance) == '.') {
        put(row, column, step, distance, 'X');
        Set<Integer> run = run(row, column, step);
        if (run.size() == 5 && run.remove(distance)) {
          fours.add(run);
        }
        put(row, column, step, distance, '.');
      }
    }
    return fours;
  }

  private boolean isThree(int row, int column, Step step) {
    for (int distance = -3; distance <= 3; distance++) {
      if (markAt(row, column, step, distance) == '.') {
        put(row, column, step, distance, 'X');
        int y = row + distance * step.down;
        int x = column + distance * step.right;
        boolean straight =
            run(row, column, step).contains(distance)
                && isStraightFour(row, column, step)
                && DIRECTIONS.stream().noneMatch(it -> run(y, x, it).size() == 5);
        put(row, column, step, distance, '.');
        if (straight && !isForbidden(y, x)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isStraightFour(int row, int column, Step step) {
    Set<Integer> run = run(row, column, step);
    int first = run.stream().min(Integer::compare).orElseThrow();
    return run.size() == 4
        && markAt(row, column, step, first - 1) == '.'
        && markAt(row, column, step, first + 4) == '.'
        && markAt(row, column, step, first - 2) != 'X'
        && markAt(row, column, step, first + 5) != 'X';
  }

  /** Returns the distances of the unbroken marks through a cell. */
  private Set<Integer> run(int row, int column, Step step) {
    Set<Integer> run = new HashSet<>();
    for (int sign : List.of(1, -1)) {
      for (int distance = 0; markAt(row, column, step, distance) == 'X'; distance += sign) {
        run.add(distance);
      }
    }
    return run;
  }

  private char markAt(int row, int column, Step step, int distance) {
    int y = row + distance * step.down;
    int x = column + distance * step.right;
    return Math.min(x, y) < 0 || Math.max(x, y) >= marks.length ? 'O' : marks[y][x];
  }

  private void put(int row, int column, Step step, int distance, char mark) {
    marks[row + distance * step.down][column + distance * step.right] = mark;
  }
}
