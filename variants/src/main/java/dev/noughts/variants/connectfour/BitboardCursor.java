package dev.noughts.variants.connectfour;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The cursor of a board that fits in one word. */
final class BitboardCursor<B extends Board, M extends Move> extends GravityCursor<B, M> {
  private final BitboardLayout layout;
  private final Columns board;

  BitboardCursor(
      UprightBoard upright, LineSet lines, Function<B, Marks> marks, IntFunction<M> moveInColumn) {
    super(upright, lines, marks, moveInColumn);
    layout = new BitboardLayout(upright.rows(), upright.columns());
    board = new Columns(layout, cells);
  }

  @Override
  void clear() {
    board.clear();
  }

  @Override
  void put(int bit, boolean isMovers) {
    board.put(1L << bit, 1L << mirrored[bit], isMovers);
  }

  @Override
  void findThreats() {
    board.completing[discs] = layout.completing(board.own);
    board.completing[discs + 1] = layout.completing(board.others());
  }

  @Override
  public void play(int move) {
    won = (board.completing[discs] & (1L << move)) != 0;
    board.completing[discs + 2] = layout.completing(board.own | (1L << move));
    board.play(1L << move, 1L << mirrored[move]);
    discs++;
  }

  @Override
  public void undo(int move) {
    discs--;
    won = false;
    board.undo(1L << move, 1L << mirrored[move]);
  }

  /**
   * The key is exact but for the colour of dead discs, an idea from Steininger's solver. A disc is
   * dead if it lies in no four that its owner can still make, so the live discs and the empty cells
   * decide the rest of the game. A position and its mirror image share a key.
   */
  @Override
  public void key(Key into) {
    boolean flipped = board.compareWithMirror() > 0;
    long movers = board.own(flipped);
    long others = movers ^ board.filled(flipped);
    // In each column, the sum encodes both the height and the mover's live discs.
    into.set(
        (movers & layout.inFours(layout.all ^ others)) + board.filled(flipped),
        others & layout.inFours(layout.all ^ movers));
  }

  @Override
  boolean winsAtOnce() {
    return board.winning(discs) != 0;
  }

  @Override
  boolean hasSafeMove() {
    return safeMoves() != 0;
  }

  @Override
  int successfulMove(int plies) {
    return firstSuccessful(safeMoves(), 0, plies);
  }

  private long safeMoves() {
    return board.safeMoves(discs, Long.bitCount(board.winning(discs + 1)));
  }

  @Override
  int followUp() {
    return FollowUp.plies(layout, board.own, board.others(), board.threats(discs + 1));
  }

  @Override
  public void legalMoves(MoveList into) {
    addMoves(board.playable(), 0, Aim.PLAY_WELL, into);
  }

  @Override
  void addSensibleMoves(Aim aim, MoveList into) {
    long moves = winsAtOnce() ? Long.lowestOneBit(board.winning(discs)) : safeMoves();
    if ((moves & (moves - 1)) == 0) {
      into.add(Long.numberOfTrailingZeros(moves == 0 ? board.playable() : moves));
    } else {
      addMoves(moves, 0, aim, into);
    }
  }

  @Override
  public int estimate() {
    return estimate(board, 0);
  }

  @Override
  int orderingScore(int move, Aim aim) {
    long disc = 1L << move;
    long threats = layout.completing(board.own | disc) & ~(board.filled | disc);
    if (board.answersNeeded(disc, threats) > 1) {
      return SUFFICIENT;
    }
    int followUp = FollowUp.plies(layout, board.others(), board.own | disc, threats);
    return suffices(followUp, aim)
        ? SUFFICIENT
        : baseScore(move, followUp, aim) + threatScore(board, disc, threats, aim);
  }
}
