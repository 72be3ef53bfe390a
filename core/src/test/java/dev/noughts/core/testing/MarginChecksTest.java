package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;

import dev.noughts.core.Board;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.ScoredCursor;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Step;
import example.games.Kalah;
import example.games.Kalah.Holes;
import example.games.Kalah.Pit;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** The kit catches a margin that is wrong, or that a canonical form or a key loses. */
class MarginChecksTest {
  private static final Kalah KALAH = new Kalah(6, 4);

  private static class Scored extends Tampered<Holes, Pit> implements ScoredRules<Holes, Pit> {
    Scored() {
      super(KALAH);
    }

    @Override
    public int margin(Holes finished) {
      return KALAH.margin(finished);
    }
  }

  private static Scored withMargin(ToIntFunction<Holes> margin) {
    return new Scored() {
      @Override
      public int margin(Holes finished) {
        return margin.applyAsInt(finished);
      }
    };
  }

  /** A countdown whose winner leads by the size of the first move, which a position remembers. */
  private static class Stakes implements ScoredRules<Stakes.Table, Step> {
    record Table(int left, int stake, Player toMove) implements Board {}

    private final Countdown countdown = new Countdown();

    @Override
    public Table initialBoard() {
      return new Table(10, 0, Player.FIRST);
    }

    @Override
    public List<Step> legalMoves(Table board) {
      return countdown.legalMoves(new Count(board.left, board.toMove));
    }

    @Override
    public Table apply(Table board, Step move) {
      Count next = countdown.apply(new Count(board.left, board.toMove), move);
      return new Table(next.left(), board.stake == 0 ? move.size() : board.stake, next.toMove());
    }

    @Override
    public Optional<Outcome> outcome(Table board) {
      return countdown.outcome(new Count(board.left, board.toMove));
    }

    @Override
    public int margin(Table finished) {
      return finished.toMove == Player.SECOND ? finished.stake : -finished.stake;
    }
  }

  private static class StakeBlindCursor extends BoardCursor<Stakes.Table, Step> {
    StakeBlindCursor() {
      super(new Stakes());
    }

    @Override
    public void key(Key into) {
      into.set(board().left(), 0);
    }
  }

  private static class ScoringCursor extends StakeBlindCursor
      implements ScoredCursor<Stakes.Table, Step> {
    @Override
    public int margin() {
      return new Stakes().margin(board());
    }
  }

  private static class SoundCursor extends ScoringCursor {
    @Override
    public void key(Key into) {
      into.set(board().left(), board().stake());
    }
  }

  private static Stakes withCursor(Supplier<Cursor<Stakes.Table, Step>> cursor) {
    return new Stakes() {
      @Override
      public Optional<Cursor<Stakes.Table, Step>> newCursor() {
        return Optional.of(cursor.get());
      }
    };
  }

  @Test
  void theMarginIsTheFirstPlayersLead() {
    assertCaught("out of range", withMargin(b -> 10_001 * KALAH.margin(b)));
    assertCaught("first player's lead", withMargin(b -> -KALAH.margin(b)));
    assertCaught("first player's lead", withMargin(b -> KALAH.margin(b) / 4));
    assertCaught(
        "first player's lead",
        withMargin(b -> b.toMove() == Player.FIRST ? KALAH.margin(b) : -KALAH.margin(b)));
  }

  @Test
  void theCanonicalFormKeepsTheMargin() {
    Conformance.check(
        new Stakes() {
          @Override
          public Table canonical(Table board) {
            return new Table(board.left(), board.stake(), Player.FIRST);
          }
        });
    assertCaught(
        "another margin",
        new Stakes() {
          @Override
          public Table canonical(Table board) {
            return new Table(board.left(), Math.min(1, board.stake()), Player.FIRST);
          }
        });
  }

  @Test
  void aScoredCursorAgreesWithTheRules() {
    Conformance.check(withCursor(SoundCursor::new));
    assertCaught(
        "The cursor's margin",
        withCursor(
            () ->
                new SoundCursor() {
                  @Override
                  public int margin() {
                    return 2 * super.margin();
                  }
                }));
  }

  @Test
  void onlyAScoredCursorMustKeepMarginsApart() {
    Conformance.check(withCursor(StakeBlindCursor::new));
    assertCaught("differ in margin", withCursor(ScoringCursor::new));
  }
}
