package dev.noughts.core.internal;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A hash of how rules behave: the turn, the outcome and the legal moves in every position near the
 * start, and along seeded random games. The order of the moves and the search's hooks do not count.
 * Books store it, so the way to compute it is part of their format.
 */
public final class Fingerprint<B extends Board, M extends Move> {
  // The work is counted in positions and moves written, so that wide games take no longer.
  private static final int WORK_NEAR_THE_START = 5_000;
  private static final int WORK_IN_ALL = 50_000;
  private static final int MIN_GAMES = 8;
  private static final int MAX_GAMES = 200;
  private static final int MAX_PLIES = 1000;

  private final NotatedRules<B, M> rules;
  private final Hasher hasher = Hashing.farmHashFingerprint64().newHasher();
  private int work;

  private Fingerprint(NotatedRules<B, M> rules) {
    this.rules = rules;
  }

  /** Returns 16 hex digits. */
  public static String of(NotatedRules<?, ?> rules) {
    return new Fingerprint<>(rules).compute();
  }

  private String compute() {
    Set<B> seen = new HashSet<>();
    Queue<B> open = new ArrayDeque<>(List.of(rules.initialBoard()));
    while (!open.isEmpty() && work < WORK_NEAR_THE_START) {
      B board = open.remove();
      if (seen.add(board)) {
        add(board).forEach(move -> open.add(rules.apply(board, move)));
      }
    }
    // Unlike the newer generators, Random is specified to give the same numbers in every JDK.
    Random random = new Random(1);
    for (int game = 0; game < MIN_GAMES || (game < MAX_GAMES && work < WORK_IN_ALL); game++) {
      playGame(random);
    }
    return hasher.hash().toString();
  }

  private void playGame(Random random) {
    B board = rules.initialBoard();
    List<M> moves = add(board);
    for (int ply = 0; ply < MAX_PLIES && !moves.isEmpty(); ply++) {
      board = rules.apply(board, moves.get(random.nextInt(moves.size())));
      moves = add(board);
    }
  }

  /** Hashes a position, and returns its moves in the order of their names. */
  private List<M> add(B board) {
    SortedMap<String, M> moves = new TreeMap<>();
    rules.legalMoves(board).forEach(move -> moves.put(rules.formatMove(move), move));
    addWord(rules.formatBoard(board));
    addWord(board.toMove().name());
    addWord(rules.outcome(board).map(Outcome::name).orElse(""));
    moves.keySet().forEach(this::addWord);
    return List.copyOf(moves.values());
  }

  private void addWord(String word) {
    hasher.putUnencodedChars(word).putChar('\n');
    work++;
  }
}
