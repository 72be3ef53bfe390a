package dev.noughts.testing;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Part;
import dev.noughts.core.search.Sum;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Nim: take any number of stones from one heap. A game with no grid. */
public class Nim implements NotatedRules<Nim.Heaps, Nim.Take> {
  public record Heaps(List<Integer> sizes, Player toMove) implements Board {}

  public record Take(int heap, int stones) implements Move {
    @Override
    public String toString() {
      return (heap + 1) + "," + stones;
    }
  }

  public record Heap(int size) implements Part {
    @Override
    public List<Heap> options() {
      return IntStream.range(0, size).mapToObj(Heap::new).toList();
    }
  }

  private final boolean misere;
  private final List<Integer> start;

  public Nim(boolean misere, List<Integer> start) {
    this.misere = misere;
    this.start = List.copyOf(start);
  }

  /** Returns the same game, declared as a sum of its heaps. */
  public Nim withParts() {
    return new Nim(misere, start) {
      @Override
      public Optional<Sum> asSum(Heaps board) {
        return Optional.of(new Sum(board.sizes.stream().map(Heap::new).toList(), misere));
      }
    };
  }

  @Override
  public Heaps initialBoard() {
    return new Heaps(start, Player.FIRST);
  }

  @Override
  public List<Take> legalMoves(Heaps board) {
    List<Take> moves = new ArrayList<>();
    for (int heap = 0; heap < board.sizes.size(); heap++) {
      for (int stones = board.sizes.get(heap); stones > 0; stones--) {
        moves.add(new Take(heap, stones));
      }
    }
    return moves;
  }

  @Override
  public Heaps apply(Heaps board, Take move) {
    if (move.stones < 1 || move.stones > board.sizes.get(move.heap)) {
      throw new IllegalMoveException("That heap does not have " + move.stones + " stones");
    }
    List<Integer> sizes = new ArrayList<>(board.sizes);
    sizes.set(move.heap, sizes.get(move.heap) - move.stones);
    return new Heaps(List.copyOf(sizes), board.toMove.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Heaps board) {
    return board.sizes.stream().allMatch(size -> size == 0)
        ? Optional.of(Outcome.winFor(misere ? board.toMove : board.toMove.opponent()))
        : Optional.empty();
  }

  @Override
  public String formatBoard(Heaps board) {
    return Joiner.on('-').join(board.sizes) + (board.toMove == Player.FIRST ? "a" : "b");
  }

  @Override
  public Heaps parseBoard(String text) {
    if (!text.matches("(?i)[0-9]{1,2}(-[0-9]{1,2}){0,9}[ab]")) {
      throw new NotationException("Expected heaps and a turn, such as 1-3-5a");
    }
    return new Heaps(
        Splitter.on('-')
            .splitToStream(text.substring(0, text.length() - 1))
            .map(Integer::valueOf)
            .toList(),
        Ascii.toLowerCase(text).endsWith("a") ? Player.FIRST : Player.SECOND);
  }
}
