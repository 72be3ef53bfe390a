package dev.noughts.ai.eval;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The moves of the position that a caller asks about, in the order in which to prefer them. */
public record MoveOrder<B extends Board, M extends Move>(Cursor<B, M> cursor, Evaluator evaluator) {
  public MoveOrder(EvaluatedCursor<B, M> evaluated) {
    this(evaluated.cursor(), evaluated.evaluator());
  }

  /** Returns every legal move, the likely best first. */
  public List<M> ranked(B board) {
    List<Integer> codes = codes(board, cursor::legalMoves);
    if (codes.isEmpty() || evaluator.policy().isEmpty()) {
      return decode(codes);
    }
    int[] priors = priorsOf(codes);
    return IntStream.range(0, priors.length)
        .boxed()
        .sorted(Comparator.comparingInt(i -> -priors[i]))
        .map(i -> cursor.decode(codes.get(i)))
        .toList();
  }

  private int[] priorsOf(List<Integer> codes) {
    return Floats.asList(evaluator.policy().orElseThrow().logits(Ints.toArray(codes))).stream()
        .mapToInt(logit -> Math.round(100 * logit))
        .toArray();
  }

  /** Returns the moves that a good player would consider. */
  public List<M> candidates(B board) {
    return decode(codes(board, evaluator::candidateMoves));
  }

  /** Returns the moves that threaten to win at once, and leaves the cursor on the position. */
  public List<M> immediateThreats(B board) {
    return decode(codes(board, cursor::immediateThreats));
  }

  /**
   * Returns every legal move in random order, but those that look good first, since they are the
   * quickest to prove and the hardest to answer. Moves with one of the {@code grades} best
   * estimates count as equals. Only the candidates are estimated, and the rest come last.
   */
  public List<M> varied(B board, int grades, Random random) {
    List<Integer> codes = codes(board, cursor::legalMoves);
    Collections.shuffle(codes, random);
    Set<Integer> candidates = Set.copyOf(codes(board, evaluator::candidateMoves));
    int[] estimates =
        evaluator.policy().isPresent()
            ? priorsOf(codes)
            : codes.stream()
                .mapToInt(it -> candidates.contains(it) ? estimateAfter(it) : -Integer.MAX_VALUE)
                .toArray();
    int[] levels = Arrays.stream(estimates).distinct().sorted().toArray();
    int good = levels[Math.max(0, levels.length - grades)];
    return IntStream.range(0, estimates.length)
        .boxed()
        .sorted(Comparator.comparingInt(i -> -Math.min(estimates[i], good)))
        .map(i -> cursor.decode(codes.get(i)))
        .toList();
  }

  /** Puts the cursor on a position, and returns the code of each legal move. */
  public Map<M, Integer> codesOf(B board) {
    return Maps.uniqueIndex(codes(board, cursor::legalMoves), cursor::decode);
  }

  private int estimateAfter(int move) {
    Player mover = cursor.toMove();
    cursor.play(move);
    int estimate = cursor.outcome() == null ? evaluator.value() : 0;
    boolean again = cursor.toMove() == mover;
    cursor.undo(move);
    return again ? estimate : -estimate;
  }

  private List<Integer> codes(B board, Consumer<MoveList> lister) {
    cursor.moveTo(board);
    MoveList moves = new MoveList();
    if (cursor.outcome() == null) {
      lister.accept(moves);
    }
    return Ints.asList(moves.toArray());
  }

  private List<M> decode(List<Integer> codes) {
    return List.copyOf(Lists.transform(codes, cursor::decode));
  }
}
