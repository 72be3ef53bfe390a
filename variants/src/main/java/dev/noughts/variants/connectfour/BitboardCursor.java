package dev.noughts.variants.connectfour;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The cursor of a board that fits in one word. A move is the bit on which its disc lands. */
public final class BitboardCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private static final int THREAT = 64;
  private static final int EARLY_CELLS = 20;

  private final BitboardLayout layout;
  private final Function<B, Marks> marks;
  private final IntFunction<M> moveInColumn;
  private final int cells;
  private final long[] mirrorImages = new long[Long.SIZE];
  private final int[] placeValues = new int[Long.SIZE];

  /**
   * A stack of the cells that would complete a four. The mover's are at the index {@code discs},
   * and the opponent's at the next.
   */
  private final long[] completing;

  private long own;
  private long filled;
  private long mirroredOwn;
  private long mirroredFilled;
  private int discs;
  private boolean won;

  public BitboardCursor(
      BitboardLayout layout, LineSet lines, Function<B, Marks> marks, IntFunction<M> moveInColumn) {
    this.layout = layout;
    this.marks = marks;
    this.moveInColumn = moveInColumn;
    cells = layout.rows * layout.columns;
    completing = new long[cells + 2];
    for (int cell = 0; cell < cells; cell++) {
      int bit = layout.bitOf(cell);
      mirrorImages[bit] = 1L << layout.mirrored(bit);
      int offCentre = Math.abs(2 * (cell % layout.columns) - (layout.columns - 1));
      placeValues[bit] = 2 * lines.linesThrough[cell].length - offCentre;
    }
  }

  @Override
  public void moveTo(B board) {
    Marks position = marks.apply(board);
    own = filled = mirroredOwn = mirroredFilled = 0;
    for (Player player : Player.values()) {
      CellSet its = position.of(player);
      for (int cell = its.next(0); cell >= 0; cell = its.next(cell + 1)) {
        int bit = layout.bitOf(cell);
        filled |= 1L << bit;
        mirroredFilled |= mirrorImages[bit];
        own |= player == position.toMove() ? 1L << bit : 0;
        mirroredOwn |= player == position.toMove() ? mirrorImages[bit] : 0;
      }
    }
    discs = Long.bitCount(filled);
    won = position.hasLine();
    completing[discs] = layout.completing(own);
    completing[discs + 1] = layout.completing(own ^ filled);
  }

  @Override
  public Player toMove() {
    return discs % 2 == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public @Nullable Outcome outcome() {
    return won ? Outcome.winFor(toMove().opponent()) : discs == cells ? Outcome.DRAW : null;
  }

  @Override
  public M decode(int move) {
    return moveInColumn.apply(layout.columnOf(move));
  }

  @Override
  public void play(int move) {
    won = (completing[discs] & (1L << move)) != 0;
    completing[discs + 2] = layout.completing(own | (1L << move));
    own ^= filled;
    filled |= 1L << move;
    mirroredOwn ^= mirroredFilled;
    mirroredFilled |= mirrorImages[move];
    discs++;
  }

  @Override
  public void undo(int move) {
    discs--;
    won = false;
    filled ^= 1L << move;
    own ^= filled;
    mirroredFilled ^= mirrorImages[move];
    mirroredOwn ^= mirroredFilled;
  }

  /**
   * The key is exact: in each column, the sum encodes both the height and the mover's discs. A
   * position and its mirror image share the smaller of their keys.
   */
  @Override
  public void key(Key into) {
    into.set(Math.min(own + filled, mirroredOwn + mirroredFilled), 0);
  }

  @Override
  public int longestWin(Player player, int plies) {
    int most = Math.min(plies, cells - discs);
    return (most % 2 == 1) == (player == toMove()) ? most : most - 1;
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    boolean attacking = player == toMove();
    if ((ownThreats() & layout.playable(filled)) != 0) {
      return attacking ? Verdict.YES : Verdict.NO;
    }
    int longest = longestWin(player, plies);
    if (longest < 2) {
      return Verdict.NO;
    } else if (safeMoves() == 0) {
      return attacking ? Verdict.NO : Verdict.YES;
    } else if (longest == 2) {
      return Verdict.NO;
    }
    int followUp = FollowUp.plies(layout, own, own ^ filled, othersThreats());
    if (attacking) {
      return followUp == FollowUp.FAILS ? Verdict.UNKNOWN : Verdict.NO;
    }
    return followUp <= longest ? Verdict.YES : Verdict.UNKNOWN;
  }

  @Override
  public void legalMoves(MoveList into) {
    addMoves(layout.playable(filled), false, into);
  }

  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    addSensibleMoves(player == toMove(), into);
    return true;
  }

  @Override
  public void candidateMoves(MoveList into) {
    addSensibleMoves(false, into);
  }

  /** Lists a move that wins at once, or else those that do not lose at once, or else any one. */
  private void addSensibleMoves(boolean mustWin, MoveList into) {
    long playable = layout.playable(filled);
    long winning = ownThreats() & playable;
    long moves = winning != 0 ? Long.lowestOneBit(winning) : safeMoves();
    if ((moves & (moves - 1)) == 0) {
      into.add(Long.numberOfTrailingZeros(moves == 0 ? playable : moves));
    } else {
      addMoves(moves, mustWin, into);
    }
  }

  @Override
  public int estimate() {
    return evaluate(own, ownThreats(), toMove())
        - evaluate(own ^ filled, othersThreats(), toMove().opponent());
  }

  private int evaluate(long its, long threats, Player player) {
    int sum = 0;
    for (long rest = its; rest != 0; rest &= rest - 1) {
      sum += placeValues[Long.numberOfTrailingZeros(rest)];
    }
    return 2 * sum + THREAT * (Long.bitCount(threats) + Long.bitCount(threats & rowsOf(player)));
  }

  /** Returns the cells that a player gets if the board fills up column by column. */
  private long rowsOf(Player player) {
    return player == Player.FIRST ? ~layout.upper : layout.upper;
  }

  private void addMoves(long moves, boolean mustWin, MoveList into) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      into.add(bit, placeValues[bit] + orderingScore(1L << bit, mustWin));
    }
  }

  /**
   * Scores a move for move ordering by the threats that it leaves. A threat just above one of the
   * opponent's is useless, and does not count.
   */
  private int orderingScore(long disc, boolean mustWin) {
    long threats = layout.completing(own | disc) & ~(filled | disc);
    long useful = threats & ~(othersThreats() << 1);
    long lasting = rowsOf(toMove()) & ~layout.playable(filled);
    boolean givesOneUp = (ownThreats() & lasting & (disc << 1)) != 0;
    // Late in the game, search refutes a bad move faster than the follow-up test runs.
    boolean suffices =
        cells - discs > EARLY_CELLS
            && FollowUp.plies(layout, own ^ filled, own | disc, threats)
                < (mustWin ? FollowUp.HOLDS : FollowUp.FAILS);
    return THREAT * Long.bitCount(useful)
        + THREAT / 2 * Long.bitCount(useful & lasting & ~(disc << 1))
        - (givesOneUp ? 3 * THREAT / 2 : 0)
        + (suffices ? 8 * THREAT : 0);
  }

  /** Returns the moves after which the opponent cannot win at once. */
  private long safeMoves() {
    long playable = layout.playable(filled);
    long forced = othersThreats() & playable;
    long moves = forced == 0 ? playable : (forced & (forced - 1)) == 0 ? forced : 0;
    return moves & ~(othersThreats() >>> 1);
  }

  private long ownThreats() {
    return completing[discs] & ~filled;
  }

  private long othersThreats() {
    return completing[discs + 1] & ~filled;
  }
}
