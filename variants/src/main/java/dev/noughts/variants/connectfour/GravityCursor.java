package dev.noughts.variants.connectfour;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.Marks;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Connect Four's cursor: its theorems, and the weights of its move ordering. A subclass has the
 * bitboards, in one word or two. A move is the bit on which its disc lands.
 */
public abstract class GravityCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  /** What the mover needs, which decides the order of the moves and which of them suffice. */
  enum Aim {
    PLAY_WELL(0),
    HOLD(0),
    /** To put off a loss. Each threat that must be met at once costs the attacker a move. */
    DELAY(10 * THREAT),
    WIN(0),
    WIN_SOON(3 * THREAT / 2);

    /** What a threat is worth beyond others if it must be met at once. */
    final int immediateThreat;

    Aim(int immediateThreat) {
      this.immediateThreat = immediateThreat;
    }
  }

  static final int NONE = -1;

  /** With so few plies left, to try the moves costs less than to order them and read the table. */
  private static final int NEAR_HORIZON = 5;

  private static final int THREAT = 64;

  /** The ordering score of a move that is proved to reach the aim. */
  static final int SUFFICIENT = 100 * THREAT;

  private final UprightBoard upright;
  private final Function<B, Marks> marks;
  private final IntFunction<M> moveInColumn;
  final int cells;
  final int[] mirrored = new int[2 * Long.SIZE];
  private final int[] bits;
  private final int[] placeValues = new int[2 * Long.SIZE];
  int discs;
  boolean won;

  GravityCursor(
      UprightBoard upright, LineSet lines, Function<B, Marks> marks, IntFunction<M> moveInColumn) {
    this.upright = upright;
    this.marks = marks;
    this.moveInColumn = moveInColumn;
    cells = upright.rows() * upright.columns();
    bits = IntStream.range(0, cells).map(upright::bitOf).toArray();
    for (int cell = 0; cell < cells; cell++) {
      mirrored[bits[cell]] = bits[upright.mirrored(cell)];
      int offCentre = Math.abs(2 * (cell % upright.columns()) - (upright.columns() - 1));
      placeValues[bits[cell]] = 2 * lines.linesThrough[cell].length - offCentre;
    }
  }

  /** Returns the cursor that suits the board. */
  public static <B extends Board, M extends Move> Cursor<B, M> of(
      UprightBoard upright, LineSet lines, Function<B, Marks> marks, IntFunction<M> moveInColumn) {
    return upright.columns() <= upright.columnsInAWord() && lines.longest == 4
        ? new BitboardCursor<>(upright, lines, marks, moveInColumn)
        : new WideCursor<>(upright, lines, marks, moveInColumn);
  }

  abstract void clear();

  /** Puts a disc on a cell, while a position is being set up. */
  abstract void put(int bit, boolean isMovers);

  abstract void findThreats();

  abstract boolean winsAtOnce();

  /** Returns whether some move keeps the opponent from winning at once. */
  abstract boolean hasSafeMove();

  /** Returns the {@link #firstSuccessful} of all the safe moves. */
  abstract int successfulMove(int plies);

  /** Returns what {@link FollowUp} says of the side that is not to move. */
  abstract int followUp();

  /**
   * Lists a move that wins at once or reaches the aim, or else those that do not lose at once, or
   * else any one.
   */
  abstract void addSensibleMoves(Aim aim, MoveList into);

  abstract int orderingScore(int move, Aim aim);

  @Override
  public final void moveTo(B board) {
    Marks position = marks.apply(board);
    clear();
    discs = 0;
    for (Player player : Player.values()) {
      CellSet its = position.of(player);
      for (int cell = its.next(0); cell >= 0; cell = its.next(cell + 1)) {
        put(bits[cell], player == position.toMove());
        discs++;
      }
    }
    won = position.hasLine();
    findThreats();
  }

  @Override
  public final Player toMove() {
    return (discs & 1) == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public final @Nullable Outcome outcome() {
    return won ? Outcome.winFor(toMove().opponent()) : discs == cells ? Outcome.DRAW : null;
  }

  @Override
  public final M decode(int move) {
    return moveInColumn.apply(upright.columnOf(move));
  }

  @Override
  public final int longestWin(Player player, int plies) {
    int most = Math.min(plies, cells - discs);
    return (most % 2 == 1) == (player == toMove()) ? most : most - 1;
  }

  @Override
  public final Verdict canForceWin(Player player, int plies) {
    boolean attacking = player == toMove();
    if (winsAtOnce()) {
      return attacking ? Verdict.YES : Verdict.NO;
    }
    int longest = longestWin(player, plies);
    if (longest < 2) {
      return Verdict.NO;
    } else if (!hasSafeMove()) {
      return attacking ? Verdict.NO : Verdict.YES;
    } else if (longest <= NEAR_HORIZON) {
      return (successfulMove(longest) != NONE) == attacking ? Verdict.YES : Verdict.NO;
    }
    int followUp = followUp();
    if (attacking) {
      return followUp == FollowUp.FAILS ? Verdict.UNKNOWN : Verdict.NO;
    }
    return followUp <= longest ? Verdict.YES : Verdict.UNKNOWN;
  }

  @Override
  public final boolean relevantMoves(Player player, int plies, MoveList into) {
    int longest = longestWin(player, plies);
    int sufficient =
        2 <= longest && longest <= NEAR_HORIZON && !winsAtOnce() ? successfulMove(longest) : NONE;
    if (sufficient != NONE) {
      into.add(sufficient);
    } else if (player == toMove()) {
      addSensibleMoves(plies < cells - discs ? Aim.WIN_SOON : Aim.WIN, into);
    } else {
      addSensibleMoves(plies < cells - discs ? Aim.DELAY : Aim.HOLD, into);
    }
    return true;
  }

  @Override
  public final void candidateMoves(MoveList into) {
    addSensibleMoves(Aim.PLAY_WELL, into);
  }

  /**
   * Returns the first of these safe moves of a word that wins within an odd number of plies, or
   * that holds out for an even number; or {@link #NONE}.
   */
  final int firstSuccessful(long moves, int firstBit, int plies) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int move = firstBit + Long.numberOfTrailingZeros(rest);
      if (plies == 2 || !isRefuted(move, plies)) {
        return move;
      }
    }
    return NONE;
  }

  private boolean isRefuted(int move, int plies) {
    play(move);
    boolean refuted = plies == 3 ? hasSafeMove() : successfulMove(plies - 1) != NONE;
    undo(move);
    return refuted;
  }

  /**
   * Lists the moves of one word, whose bits count from {@code firstBit}. A move that is proved to
   * reach the aim takes the place of all others, and then the result is true.
   */
  final boolean addMoves(long moves, int firstBit, Aim aim, MoveList into) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int move = firstBit + Long.numberOfTrailingZeros(rest);
      int score = orderingScore(move, aim);
      if (score == SUFFICIENT && aim != Aim.PLAY_WELL) {
        into.keepFirst(0);
        into.add(move);
        return true;
      }
      into.add(move, score);
    }
    return false;
  }

  /** Returns whether the follow-up strategy, with this result after a move, reaches the aim. */
  static boolean suffices(int followUp, Aim aim) {
    return (aim == Aim.HOLD || aim == Aim.DELAY)
        ? followUp < FollowUp.FAILS
        : aim == Aim.WIN && followUp < FollowUp.HOLDS;
  }

  /** Scores a move by its place, and by whether the follow-up strategy then promises enough. */
  final int baseScore(int move, int followUp, Aim aim) {
    boolean promising = followUp < (aim == Aim.PLAY_WELL ? FollowUp.FAILS : FollowUp.HOLDS);
    return 3 * placeValues[move] / 2 + (promising ? 8 * THREAT : 0);
  }

  /**
   * Scores a move by the threats that it leaves in some columns. A threat just above one of the
   * opponent's is useless. One lasts if it lies on the mover's own rows and cannot be met at once.
   */
  final int threatScore(Columns part, long disc, long threats, Aim aim) {
    long ownRows = rowsOf(toMove(), part);
    long useful = threats & ~(part.threats(discs + 1) << 1);
    long lasting = ownRows & ~part.playable();
    long immediate = useful & part.layout.playable(part.filled | disc);
    boolean givesOneUp = (part.threats(discs) & lasting & (disc << 1)) != 0;
    return THREAT * Long.bitCount(useful)
        + THREAT / 4 * Long.bitCount(useful & lasting & ~(disc << 1))
        + aim.immediateThreat * Long.bitCount(immediate)
        + ((disc & ownRows) != 0 ? THREAT / 10 : 0)
        - (givesOneUp ? 3 * THREAT / 2 : 0);
  }

  /** Returns the cells that a player gets if the board fills up column by column. */
  private static long rowsOf(Player player, Columns part) {
    return player == Player.FIRST ? ~part.layout.upper : part.layout.upper;
  }

  final int estimate(Columns part, int firstBit) {
    return worth(part.own, firstBit, part.threats(discs), rowsOf(toMove(), part))
        - worth(
            part.others(), firstBit, part.threats(discs + 1), rowsOf(toMove().opponent(), part));
  }

  private int worth(long its, int firstBit, long threats, long ownRows) {
    int sum = 0;
    for (long rest = its; rest != 0; rest &= rest - 1) {
      sum += placeValues[firstBit + Long.numberOfTrailingZeros(rest)];
    }
    return 2 * sum + THREAT * (Long.bitCount(threats) + Long.bitCount(threats & ownRows));
  }
}
