package example.games;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import example.games.Othello.Discs;
import java.util.*;
import java.util.stream.IntStream;

/**
 * What a model sees of Othello: the discs in the patterns that Logistello made famous (Buro 1997),
 * as the side to move sees them, and where each side can play.
 */
final class OthelloFeatures implements Features<Discs> {
  /**
   * A shape's squares in one of its four turns. All turns share the features from {@code first}.
   */
  private static final class Pattern {
    final int[] squares;
    final int first;

    Pattern(int[] squares, int first) {
      this.squares = squares;
      this.first = first;
    }
  }

  // The first features are a move on each square, and the number of discs.
  private static final int DISC_COUNTS = 64;
  private static final int PATTERNS = DISC_COUNTS + 64;

  private final Othello rules;
  private final List<Pattern> patterns = new ArrayList<>();
  private int count = PATTERNS;

  OthelloFeatures(Othello rules) {
    this.rules = rules;
    int size = rules.size();
    for (int row = 0; row < size / 2; row++) {
      addTurns(IntStream.range(8 * row, 8 * row + size));
    }
    addTurns(IntStream.range(0, 9).map(i -> 8 * (i / 3) + i % 3));
    addTurns(IntStream.range(0, size).map(i -> 9 * i));
  }

  private void addTurns(IntStream shape) {
    int[] squares = shape.toArray();
    for (int turn = 0; turn < 4; turn++) {
      patterns.add(new Pattern(squares, count));
      squares =
          Arrays.stream(squares).map(at -> 8 * (at % 8) + rules.size() - 1 - at / 8).toArray();
    }
    count += (int) Math.pow(3, squares.length);
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public void list(Discs board, Sink into) {
    list(board.own(), board.others(), board.toMove(), into);
  }

  void list(long own, long others, Player toMove, Sink into) {
    for (Pattern pattern : patterns) {
      int index = 0;
      for (int square : pattern.squares) {
        index = 3 * index + (int) ((own >>> square) & 1) + 2 * (int) ((others >>> square) & 1);
      }
      into.add(toMove, pattern.first + index);
    }
    into.add(toMove, DISC_COUNTS + Long.bitCount(own | others));
    listMoves(rules.movesOf(own, others), toMove, into);
    listMoves(rules.movesOf(/* own= */ others, /* others= */ own), toMove.opponent(), into);
  }

  private static void listMoves(long moves, Player owner, Sink into) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      into.add(owner, Long.numberOfTrailingZeros(rest));
    }
  }

  /** A pattern shares with all that have the same discs on three neighbouring squares of it. */
  @Override
  public List<?> factors(int feature) {
    if (feature < PATTERNS) {
      return List.of(feature < DISC_COUNTS ? "a move" : List.of("stage", feature / 8));
    }
    Pattern pattern =
        patterns.stream().filter(it -> it.first <= feature).reduce((a, b) -> b).orElseThrow();
    List<Object> names = new ArrayList<>();
    for (int at = 0, rest = feature - pattern.first;
        at + 3 <= pattern.squares.length;
        at++, rest /= 3) {
      names.add(List.of(pattern.first, at, rest % 27));
    }
    return names;
  }
}
