package dev.noughts.variants.connectfour;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The cursor of a board that needs two words, or whose lines are not fours. The bits of the right
 * one count from 64.
 */
final class WideCursor<B extends Board, M extends Move> extends GravityCursor<B, M> {
  // Arbitrary, so that the two halves of a key are independent.
  private static final long LOW_SEED = 0x243F6A8885A308D3L;
  private static final long HIGH_SEED = 0x13198A2E03707344L;

  private final WideLayout layout;
  private final Columns left;
  private final Columns right;

  WideCursor(
      UprightBoard upright, LineSet lines, Function<B, Marks> marks, IntFunction<M> moveInColumn) {
    super(upright, lines, marks, moveInColumn);
    layout =
        lines.longest == 4 ? new WideLayout(upright) : new AnyLineLayout(upright, lines.longest);
    left = new Columns(layout.left, cells);
    right = new Columns(layout.right, cells);
  }

  private static long onLeft(int bit) {
    return bit < Long.SIZE ? 1L << bit : 0;
  }

  private static long onRight(int bit) {
    return bit < Long.SIZE ? 0 : 1L << bit;
  }

  @Override
  void clear() {
    left.clear();
    right.clear();
  }

  @Override
  void put(int bit, boolean isMovers) {
    left.put(onLeft(bit), onLeft(mirrored[bit]), isMovers);
    right.put(onRight(bit), onRight(mirrored[bit]), isMovers);
  }

  @Override
  void findThreats() {
    setCompleting(discs, left.own, right.own);
    setCompleting(discs + 1, left.others(), right.others());
  }

  private void setCompleting(int index, long discsOnLeft, long discsOnRight) {
    left.completing[index] = layout.completingLeft(discsOnLeft, discsOnRight);
    right.completing[index] = layout.completingRight(discsOnLeft, discsOnRight);
  }

  @Override
  public void play(int move) {
    won =
        ((left.completing[discs] & onLeft(move)) | (right.completing[discs] & onRight(move))) != 0;
    setCompleting(discs + 2, left.own | onLeft(move), right.own | onRight(move));
    left.play(onLeft(move), onLeft(mirrored[move]));
    right.play(onRight(move), onRight(mirrored[move]));
    discs++;
  }

  @Override
  public void undo(int move) {
    discs--;
    won = false;
    left.undo(onLeft(move), onLeft(mirrored[move]));
    right.undo(onRight(move), onRight(mirrored[move]));
  }

  /** It has what {@link BitboardCursor}'s key has, in four words, and so is 128 bits of hash. */
  @Override
  public void key(Key into) {
    int order = left.compareWithMirror();
    boolean flipped = (order == 0 ? right.compareWithMirror() : order) > 0;
    long leftMovers = left.own(flipped);
    long rightMovers = right.own(flipped);
    long leftOthers = leftMovers ^ left.filled(flipped);
    long rightOthers = rightMovers ^ right.filled(flipped);
    long leftOpen = layout.left.all ^ leftOthers;
    long rightOpen = layout.right.all ^ rightOthers;
    long a = (leftMovers & layout.inLinesLeft(leftOpen, rightOpen)) + left.filled(flipped);
    long b = (rightMovers & layout.inLinesRight(leftOpen, rightOpen)) + right.filled(flipped);
    leftOpen = layout.left.all ^ leftMovers;
    rightOpen = layout.right.all ^ rightMovers;
    long c = leftOthers & layout.inLinesLeft(leftOpen, rightOpen);
    long d = rightOthers & layout.inLinesRight(leftOpen, rightOpen);
    into.set(
        mix(mix(mix(mix(LOW_SEED + a) + b) + c) + d),
        mix(mix(mix(mix(HIGH_SEED + d) + c) + b) + a));
  }

  /** The finalizer of Steele, Lea and Flood's SplitMix. */
  private static long mix(long word) {
    long mixed = (word ^ (word >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  @Override
  boolean winsAtOnce() {
    return (left.winning(discs) | right.winning(discs)) != 0;
  }

  @Override
  boolean hasSafeMove() {
    int forced = forcedMoves();
    return (left.safeMoves(discs, forced) | right.safeMoves(discs, forced)) != 0;
  }

  @Override
  int successfulMove(int plies) {
    int forced = forcedMoves();
    int onLeft = firstSuccessful(left.safeMoves(discs, forced), 0, plies);
    return onLeft != NONE
        ? onLeft
        : firstSuccessful(right.safeMoves(discs, forced), Long.SIZE, plies);
  }

  private int forcedMoves() {
    return Long.bitCount(left.winning(discs + 1)) + Long.bitCount(right.winning(discs + 1));
  }

  @Override
  int followUp() {
    return FollowUp.plies(
        layout,
        left.own,
        right.own,
        left.others(),
        right.others(),
        left.threats(discs + 1),
        right.threats(discs + 1));
  }

  @Override
  public void legalMoves(MoveList into) {
    addMoves(left.playable(), 0, Aim.PLAY_WELL, into);
    addMoves(right.playable(), Long.SIZE, Aim.PLAY_WELL, into);
  }

  @Override
  void addSensibleMoves(Aim aim, MoveList into) {
    int forced = forcedMoves();
    long safeOnLeft = left.safeMoves(discs, forced);
    long safeOnRight = right.safeMoves(discs, forced);
    int safe = Long.bitCount(safeOnLeft) + Long.bitCount(safeOnRight);
    if (winsAtOnce()) {
      into.add(firstOf(left.winning(discs), right.winning(discs)));
    } else if (safe <= 1) {
      into.add(
          safe == 0
              ? firstOf(left.playable(), right.playable())
              : firstOf(safeOnLeft, safeOnRight));
    } else if (!addMoves(safeOnLeft, 0, aim, into)) {
      addMoves(safeOnRight, Long.SIZE, aim, into);
    }
  }

  private static int firstOf(long leftCells, long rightCells) {
    return leftCells != 0
        ? Long.numberOfTrailingZeros(leftCells)
        : Long.SIZE + Long.numberOfTrailingZeros(rightCells);
  }

  @Override
  public int estimate() {
    return estimate(left, 0) + estimate(right, Long.SIZE);
  }

  @Override
  int orderingScore(int move, Aim aim) {
    long leftMovers = left.own | onLeft(move);
    long rightMovers = right.own | onRight(move);
    long leftThreats =
        layout.completingLeft(leftMovers, rightMovers) & ~(left.filled | onLeft(move));
    long rightThreats =
        layout.completingRight(leftMovers, rightMovers) & ~(right.filled | onRight(move));
    if (left.answersNeeded(onLeft(move), leftThreats)
            + right.answersNeeded(onRight(move), rightThreats)
        > 1) {
      return SUFFICIENT;
    }
    int followUp =
        FollowUp.plies(
            layout,
            left.others(),
            right.others(),
            leftMovers,
            rightMovers,
            leftThreats,
            rightThreats);
    return suffices(followUp, aim)
        ? SUFFICIENT
        : baseScore(move, followUp, aim)
            + threatScore(left, onLeft(move), leftThreats, aim)
            + threatScore(right, onRight(move), rightThreats, aim);
  }
}
