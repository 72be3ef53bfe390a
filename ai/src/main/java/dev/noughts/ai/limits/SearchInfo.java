package dev.noughts.ai.limits;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How deep one call has looked, and the line that it now holds best. Any thread may update it. */
public final class SearchInfo {
  /** A line that a search without a proof expects, with the mover's likely result from 0 to 1. */
  public interface Variation {
    List<? extends Move> line();

    double expected();

    int depth();
  }

  private volatile List<Variation> variations = List.of();
  private volatile @Nullable Board subject;
  private volatile int depth;
  private volatile List<Move> line = List.of();
  private volatile OptionalDouble fraction = OptionalDouble.empty();
  private volatile long longestTurn;
  private Supplier<Map<Move, Set<Value>>> moveValues = Map::of;

  /** Sets the position asked about. What is found of others along the way is not shown. */
  public void follow(Board board) {
    subject = board;
  }

  public boolean follows(Board board) {
    return board.equals(subject);
  }

  /** Sets where the calling thread learns what is proved of the moves. */
  public void followMoves(Supplier<Map<Move, Set<Value>>> values) {
    moveValues = values;
  }

  /**
   * Shows how far a proof has come in a turn of so many nodes. Questions take turns, and only the
   * one with the long turns says how the call is doing.
   */
  public void showProof(List<Move> moves, long turn, double done) {
    if (turn >= longestTurn / 2) {
      longestTurn = Math.max(longestTurn, turn);
      line = List.copyOf(moves);
      fraction = done > 0 ? OptionalDouble.of(done) : OptionalDouble.empty();
    }
  }

  public void endQuestion(Board about) {
    if (follows(about)) {
      longestTurn = 0;
      fraction = OptionalDouble.empty();
    }
  }

  /** Shows how far a call has come that is not about one position. */
  public void showFraction(double done) {
    fraction = OptionalDouble.of(done);
  }

  public void showStage(int number) {
    depth = number;
  }

  public void showDepth(Board from, int plies) {
    if (follows(from)) {
      depth = plies;
    }
  }

  /** Shows the best few lines, the best first. */
  public void showVariations(Board from, List<? extends Variation> best) {
    if (follows(from)) {
      variations = List.copyOf(best);
      depth = best.get(0).depth();
      line = List.copyOf(best.get(0).line());
    }
  }

  List<Variation> variations() {
    return variations;
  }

  OptionalDouble fraction() {
    return fraction;
  }

  Map<Move, Set<Value>> moveValues() {
    return moveValues.get();
  }

  int depth() {
    return depth;
  }

  List<Move> line() {
    return line;
  }
}
