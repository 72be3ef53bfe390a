package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCursorCaught;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.RelevanceZone;
import dev.noughts.core.search.Verdict;
import dev.noughts.core.testing.Countdown.Walker;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** In a small game, the kit catches each way in which a cursor can be faulty. */
class CursorChecksTest {
  @Test
  void theCursorFollowsTheRules() {
    Walker shared = new Walker();
    assertCursorCaught("a new cursor each time", () -> shared);
    assertCursorCaught(
        "wrong turn",
        () ->
            new Walker() {
              @Override
              public void undo(int move) {
                left += move;
              }
            });
    assertCursorCaught(
        "wrong outcome",
        () ->
            new Walker() {
              @Override
              public Outcome outcome() {
                return left == 0 ? Outcome.DRAW : null;
              }
            });
    assertCursorCaught(
        "not the legal ones",
        () ->
            new Walker() {
              @Override
              public void legalMoves(MoveList into) {
                into.add(1);
              }
            });
    assertCursorCaught(
        "estimate differs",
        () ->
            new Walker() {
              @Override
              public int estimate() {
                return 1;
              }
            });
    assertCursorCaught(
        "no candidate",
        () ->
            new Walker() {
              @Override
              public void candidateMoves(MoveList into) {}
            });
    assertCursorCaught(
        "an illegal move",
        () ->
            new Walker() {
              @Override
              public void forcingMoves(MoveList into) {
                into.add(3);
              }
            });
  }

  @Test
  void aPlayOutIsARepeatableGameThatLeavesNoTrace() {
    assertCursorCaught(
        "leave the cursor as it was",
        () ->
            new Walker() {
              @Override
              public Outcome playOut(RandomGenerator random) {
                play(1);
                return Outcome.winFor(mover.opponent());
              }
            });
    assertCursorCaught(
        "for the same random numbers",
        () ->
            new Walker() {
              private int calls;

              @Override
              public Outcome playOut(RandomGenerator random) {
                return Outcome.winFor(left > 1 && calls++ % 2 == 0 ? mover.opponent() : mover);
              }
            });
    assertCursorCaught(
        "ends in DRAW, but no game",
        () ->
            new Walker() {
              @Override
              public Outcome playOut(RandomGenerator random) {
                return Outcome.DRAW;
              }
            });
  }

  @Test
  void theCursorsKeysAndBoundsAreSound() {
    assertCursorCaught(
        "longest win",
        () ->
            new Walker() {
              @Override
              public int longestWin(Player player, int plies) {
                return plies - 1;
              }
            });
    assertCursorCaught(
        "illegal move",
        () ->
            new Walker() {
              @Override
              public void immediateThreats(MoveList into) {
                into.add(7);
              }
            });
    assertCursorCaught(
        "one key",
        () ->
            new Walker() {
              @Override
              public void key(Key into) {
                into.set(left % 3, 0);
              }
            });
    assertCursorCaught(
        "depends on the way",
        () ->
            new Walker() {
              private int calls;

              @Override
              public void play(int move) {
                super.play(move);
                calls++;
              }

              @Override
              public void key(Key into) {
                into.set(left, calls);
              }
            });
    assertCursorCaught(
        "verdict YES",
        () ->
            new Walker() {
              // Right about the value, but not about the distance.
              @Override
              public Verdict canForceWin(Player player, int plies) {
                return (left % 3 != 0) == (player == mover) ? Verdict.YES : Verdict.NO;
              }
            });
    assertCursorCaught(
        "relevanceZone",
        () ->
            new Walker() {
              @Override
              public boolean relevanceZone(Player player, RelevanceZone into) {
                return player != mover;
              }
            });
    assertCursorCaught(
        "a cell that is no legal move",
        () ->
            new Walker() {
              @Override
              public boolean relevanceZone(Player player, RelevanceZone into) {
                into.add(99, 0);
                return player == mover && left % 3 != 0;
              }
            });
    assertCursorCaught(
        "relevant moves miss",
        () ->
            new Walker() {
              @Override
              public boolean relevantMoves(Player player, int plies, MoveList into) {
                into.add(1);
                return true;
              }
            });
  }
}
