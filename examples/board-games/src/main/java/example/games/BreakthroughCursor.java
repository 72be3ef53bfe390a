package example.games;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import example.games.Breakthrough.Pawns;
import example.games.Breakthrough.Step;
import org.jspecify.annotations.Nullable;

/**
 * Searches Breakthrough in place. A move's code is {@code 64 * from + to}, plus {@link #CAPTURE}.
 *
 * <p>A "runner" is a pawn one step from the far rank. It cannot be blocked, because it may step
 * diagonally onto an empty or an opposing square, so it wins unless it is captured at once.
 */
final class BreakthroughCursor implements FeatureCursor<Pawns, Step> {
  private static final int CAPTURE = 1 << 12;
  private static final long FILE_A = 0x0101010101010101L;
  private static final long FILE_H = FILE_A << 7;

  // The priorities of moves. Among moves of one kind, the one that gets furthest comes first.
  private static final int WIN_PRIORITY = 1000;
  private static final int CAPTURE_PRIORITY = 40;
  private static final int SAFE_PRIORITY = 20;
  private static final int HOME_RANK_PENALTY = 10;

  private final Breakthrough rules;
  private final BreakthroughEstimate estimate;
  private final BreakthroughFeatures features;
  private final long squares;
  private final long homeRanks;

  private long own;
  private long others;
  private Player toMove = Player.FIRST;

  BreakthroughCursor(Breakthrough rules) {
    this.rules = rules;
    this.estimate = new BreakthroughEstimate(rules.rows(), rules.columns());
    this.features = new BreakthroughFeatures(rules.rows());
    this.squares = (rules.rank(0) * FILE_A) >>> (8 * (8 - rules.rows()));
    this.homeRanks = rules.rank(0) | rules.rank(rules.rows() - 1);
  }

  @Override
  public void moveTo(Pawns board) {
    toMove = board.toMove();
    own = board.of(toMove);
    others = board.of(toMove.opponent());
  }

  @Override
  public Player toMove() {
    return toMove;
  }

  @Override
  public @Nullable Outcome outcome() {
    Player last = toMove.opponent();
    return own == 0 || (others & beforeGoal(last, 0)) != 0 ? Outcome.winFor(last) : null;
  }

  @Override
  public void legalMoves(MoveList into) {
    listMovesTo(squares, into);
  }

  @Override
  public Step decode(int move) {
    return new Step(from(move), to(move));
  }

  @Override
  public void play(int move) {
    long moved = own ^ (1L << from(move)) ^ (1L << to(move));

    own = others & ~(1L << to(move));
    others = moved;
    toMove = toMove.opponent();
  }

  @Override
  public void undo(int move) {
    long restored = move >= CAPTURE ? own | (1L << to(move)) : own;
    own = others ^ (1L << from(move)) ^ (1L << to(move));
    others = restored;
    toMove = toMove.opponent();
  }

  @Override
  public void key(Key into) {
    // The halves overlap only when the second player is to move, so the key is exact.
    into.set(own, toMove == Player.FIRST ? others : ~others);
  }

  @Override
  public int estimate() {
    return estimate.of(own, others, toMove == Player.FIRST);
  }

  @Override
  public void features(Features.Sink into) {
    boolean first = toMove == Player.FIRST;
    features.list(first ? own : others, first ? others : own, into);
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    boolean moving = player == toMove;
    if (winsAtOnce()) {
      return verdict(moving);
    }
    long runners = opposingRunners();
    if (Long.bitCount(runners) > 1 || (runners & ~attacks(own, toMove)) != 0) {
      return verdict(!moving && plies >= 2);
    }
    if (runners == 0 && (safeTargets() & beforeGoal(toMove, 1)) != 0) {
      return verdict(moving && plies >= 3);
    }
    int moves = moving ? fewestMoves(own, others, player) : fewestMoves(others, own, player);
    return plies < 2 * moves - (moving ? 1 : 0) ? Verdict.NO : Verdict.UNKNOWN;
  }

  /** A side with a pawn always has a move, so every game ends with a move of the winner. */
  @Override
  public int longestWin(Player player, int plies) {
    return plies == UNLIMITED || (plies % 2 == 1) == (player == toMove) ? plies : plies - 1;
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    long capturable = opposingRunners() & attacks(own, toMove);
    if (capturable == 0 || winsAtOnce()) {
      return false;
    }
    listMovesTo(capturable, into);
    return true;
  }

  /** Leaving out any move at all tells the solver that this cursor's order can be trusted. */
  @Override
  public void candidateMoves(MoveList into) {
    if (!relevantMoves(toMove, UNLIMITED, into)) {
      legalMoves(into);
    }
  }

  private void listMovesTo(long targets, MoveList into) {
    long ahead = ahead(own, toMove);
    long free = targets & ~own;
    long fromRight = (ahead & ~FILE_A) >>> 1;
    long fromLeft = (ahead & ~FILE_H) << 1;
    long wins = beforeGoal(toMove, 0) | lastOpposingPawn();
    long opposing = ahead(others, toMove.opponent());
    long attacked = attacks(others, toMove.opponent());
    long attackedTwice = ((opposing & ~FILE_A) >>> 1) & ((opposing & ~FILE_H) << 1);
    // A pawn that steps diagonally no longer defends the square that it steps onto.
    list(fromRight & free, -1, attackedTwice | (attacked & ~fromLeft), wins, into);
    list(
        ahead & free & ~others,
        0,
        (attackedTwice & ~(fromLeft & fromRight)) | (attacked & ~(fromLeft | fromRight)),
        wins,
        into);
    list(fromLeft & free, 1, attackedTwice | (attacked & ~fromRight), wins, into);
  }

  private void list(long targets, int sideways, long unsafe, long wins, MoveList into) {
    int step = Breakthrough.forward(toMove) + sideways;
    for (long rest = targets; rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      int from = to - step;
      int priority =
          WIN_PRIORITY * bit(wins, to)
              + CAPTURE_PRIORITY * bit(others, to)
              + SAFE_PRIORITY * bit(~unsafe, to)
              - HOME_RANK_PENALTY * bit(homeRanks, from)
              + rules.advance(toMove, to);
      into.add(CAPTURE * bit(others, to) + 64 * from + to, priority);
    }
  }

  private boolean winsAtOnce() {
    return (own & beforeGoal(toMove, 1)) != 0 || (attacks(own, toMove) & lastOpposingPawn()) != 0;
  }

  private long lastOpposingPawn() {
    return Long.bitCount(others) == 1 ? others : 0;
  }

  private long opposingRunners() {
    return others & beforeGoal(toMove.opponent(), 1);
  }

  /** Returns the squares that the side to move can reach without being captured there. */
  private long safeTargets() {
    long targets = (attacks(own, toMove) | (ahead(own, toMove) & ~others)) & ~own;
    return targets & ~attacks(others, toMove.opponent());
  }

  /** A win takes the leading pawn's remaining steps, or a capture for each opposing pawn. */
  private int fewestMoves(long pawns, long opposing, Player player) {
    int leader =
        player == Player.FIRST
            ? 63 - Long.numberOfLeadingZeros(pawns)
            : Long.numberOfTrailingZeros(pawns);
    return Math.min(rules.rows() - 1 - rules.advance(player, leader), Long.bitCount(opposing));
  }

  private long beforeGoal(Player player, int steps) {
    return rules.rank(player == Player.FIRST ? rules.rows() - 1 - steps : steps);
  }

  private long attacks(long pawns, Player player) {
    long ahead = ahead(pawns, player);
    return (((ahead & ~FILE_A) >>> 1) | ((ahead & ~FILE_H) << 1)) & squares;
  }

  private static long ahead(long pawns, Player player) {
    return player == Player.FIRST ? pawns << 8 : pawns >>> 8;
  }

  private static int from(int move) {
    return (move >> 6) & 63;
  }

  private static int to(int move) {
    return move & 63;
  }

  private static int bit(long set, int square) {
    return (int) (set >>> square) & 1;
  }

  private static Verdict verdict(boolean wins) {
    return wins ? Verdict.YES : Verdict.NO;
  }
}
