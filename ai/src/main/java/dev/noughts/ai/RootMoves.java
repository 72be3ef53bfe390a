package dev.noughts.ai;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** The moves of the position that a caller asks about, in the order in which to prefer them. */
record RootMoves<B extends Board, M extends Move>(Cursor<B, M> cursor) {
  /** Returns every legal move, the likely best first. */
  List<M> ranked(B board) {
    return decode(codes(board, cursor::legalMoves));
  }

  /** Returns the moves that a good player would consider. */
  List<M> candidates(B board) {
    return decode(codes(board, cursor::candidateMoves));
  }

  /**
   * Returns every legal move in random order. In a large position those that look best come first,
   * since they are the quickest to prove and the hardest to answer.
   */
  List<M> varied(B board, Random random) {
    List<Integer> codes = codes(board, cursor::legalMoves);
    Collections.shuffle(codes, random);
    if (codes.size() > Judge.FEW_MOVES) {
      Map<Integer, Integer> estimates = Maps.toMap(codes, this::estimateAfter);
      codes.sort(
          Comparator.comparing((Integer code) -> estimates.getOrDefault(code, 0)).reversed());
    }
    return decode(codes);
  }

  private int estimateAfter(int move) {
    Player mover = cursor.toMove();
    cursor.play(move);
    int estimate = cursor.outcome() == null ? cursor.estimate() : 0;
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
