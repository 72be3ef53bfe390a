package dev.noughts.ai.eval;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.RelevanceZone;
import dev.noughts.core.search.Verdict;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A cursor that passes every call on to another. */
abstract class ForwardingCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private final Cursor<B, M> cursor;

  ForwardingCursor(Cursor<B, M> cursor) {
    this.cursor = cursor;
  }

  @Override
  public void moveTo(B board) {
    cursor.moveTo(board);
  }

  @Override
  public Player toMove() {
    return cursor.toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return cursor.outcome();
  }

  @Override
  public void legalMoves(MoveList into) {
    cursor.legalMoves(into);
  }

  @Override
  public M decode(int move) {
    return cursor.decode(move);
  }

  @Override
  public void play(int move) {
    cursor.play(move);
  }

  @Override
  public void undo(int move) {
    cursor.undo(move);
  }

  @Override
  public void key(Key into) {
    cursor.key(into);
  }

  @Override
  public int estimate() {
    return cursor.estimate();
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    return cursor.canForceWin(player, plies);
  }

  @Override
  public int longestWin(Player player, int plies) {
    return cursor.longestWin(player, plies);
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    return cursor.relevantMoves(player, plies, into);
  }

  @Override
  public boolean relevanceZone(Player player, RelevanceZone into) {
    return cursor.relevanceZone(player, into);
  }

  @Override
  public void forcingMoves(MoveList into) {
    cursor.forcingMoves(into);
  }

  @Override
  public void immediateThreats(MoveList into) {
    cursor.immediateThreats(into);
  }

  @Override
  public void candidateMoves(MoveList into) {
    cursor.candidateMoves(into);
  }

  @Override
  public @Nullable Outcome playOut(RandomGenerator random) {
    return cursor.playOut(random);
  }
}
