package example.games;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.*;
import example.games.Othello.Discs;
import example.games.Othello.Square;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Searches Othello on a stack of positions. A move's code is the number of its square. */
final class OthelloCursor implements ScoredCursor<Discs, Square>, FeatureCursor<Discs, Square> {
  /** With this many empty cells or fewer, counting replies costs more than it saves. */
  private static final int PARITY_EMPTIES = 6;

  // The weights of the move order.
  private static final int REPLY = 4;
  private static final int CORNER = 4;
  private static final int DIAGONAL_TO_CORNER = 2;
  private static final int ODD_QUADRANT = 8;

  /** A position, with what has been worked out about it. */
  private static final class Frame {
    long own;
    long others;
    long moves;
    boolean firstToMove;

    // Ranking a move finds its flips and its replies, which are kept for when it is played.
    boolean ranked;
    final long[] flips = new long[64];
    final long[] replies = new long[64];
  }

  private final Othello rules;
  private final long squares;
  private final long corners;
  private final long diagonalToCorners;
  private final long[] quadrantOf = new long[64];
  private final Frame[] stack;
  private int ply;
  private Frame top;
  private @Nullable OthelloFeatures features;

  OthelloCursor(Othello rules) {
    this.rules = rules;
    this.squares = Othello.block(0, 0, rules.size());
    this.corners = rules.corners();
    this.diagonalToCorners = rules.symmetric(1, 1);
    int half = rules.size() / 2;
    Arrays.setAll(
        quadrantOf, at -> Othello.block(at / 8 < half ? 0 : half, at % 8 < half ? 0 : half, half));
    this.stack = new Frame[rules.size() * rules.size() + 1];
    Arrays.setAll(stack, unused -> new Frame());
    this.top = stack[0];
  }

  @Override
  public void moveTo(Discs board) {
    ply = 0;
    long moves = rules.movesOf(board.own(), board.others());
    enter(board.own(), board.others(), moves, board.toMove() == Player.FIRST);
  }

  @Override
  public Player toMove() {
    return top.firstToMove ? Player.FIRST : Player.SECOND;
  }

  @Override
  public @Nullable Outcome outcome() {
    return top.moves != 0 ? null : Margins.outcome(margin());
  }

  @Override
  public int margin() {
    return rules.marginOf(top.own, top.others, toMove());
  }

  @Override
  public void legalMoves(MoveList into) {
    long empty = squares & ~(top.own | top.others);
    if (Long.bitCount(empty) > PARITY_EMPTIES) {
      listFastestFirst(into);
    } else {
      listByParity(empty, into);
    }
  }

  @Override
  public Square decode(int move) {
    return new Square(move);
  }

  @Override
  public void play(int move) {
    Frame from = top;
    long flips =
        from.ranked ? from.flips[move] : OthelloBitboards.flips(from.own, from.others, move);
    long mover = from.own | flips | (1L << move);
    long opponent = from.others ^ flips;
    ply++;
    if ((mover | opponent) == squares) {
      enter(opponent, mover, 0, !from.firstToMove);
      return;
    }
    long replies = from.ranked ? from.replies[move] : rules.movesOf(opponent, mover);
    long movesAfterPass = replies == 0 ? rules.movesOf(mover, opponent) : 0;
    if (movesAfterPass == 0) {
      enter(opponent, mover, replies, !from.firstToMove);
    } else {
      enter(mover, opponent, movesAfterPass, from.firstToMove);
    }
  }

  @Override
  public void undo(int move) {
    top = stack[--ply];
  }

  @Override
  public void key(Key into) {
    // The halves overlap only when the second player is to move, so the key is exact.
    into.set(top.own, top.firstToMove ? top.others : ~top.others);
  }

  @Override
  public int estimate() {
    return rules.estimateOf(top.own, top.others, top.moves);
  }

  @Override
  public void features(Features.Sink into) {
    features = features == null ? new OthelloFeatures(rules) : features;
    features.list(top.own, top.others, toMove(), into);
  }

  /** Each ply fills a cell. */
  @Override
  public int longestWin(Player player, int plies) {
    return Math.min(plies, Long.bitCount(squares & ~(top.own | top.others)));
  }

  private void enter(long own, long others, long moves, boolean firstToMove) {
    Frame frame = stack[ply];
    frame.own = own;
    frame.others = others;
    frame.moves = moves;
    frame.firstToMove = firstToMove;
    frame.ranked = false;
    top = frame;
  }

  /** Moves that leave the opponent few replies come first. A reply in a corner counts twice. */
  private void listFastestFirst(MoveList into) {
    Frame frame = top;
    for (long rest = frame.moves; rest != 0; rest &= rest - 1) {
      int move = Long.numberOfTrailingZeros(rest);
      long flips = OthelloBitboards.flips(frame.own, frame.others, move);
      long replies = rules.movesOf(frame.others ^ flips, frame.own | flips | (1L << move));
      frame.flips[move] = flips;
      frame.replies[move] = replies;
      int mobility = Long.bitCount(replies) + Long.bitCount(replies & corners);
      into.add(move, squarePriority(move) - REPLY * mobility);
    }
    frame.ranked = true;
  }

  /** A move in a quadrant with an odd number of empty cells tends to get the last move there. */
  private void listByParity(long empty, MoveList into) {
    for (long rest = top.moves; rest != 0; rest &= rest - 1) {
      int move = Long.numberOfTrailingZeros(rest);
      int odd = Long.bitCount(empty & quadrantOf[move]) & 1;
      into.add(move, ODD_QUADRANT * odd + squarePriority(move));
    }
  }

  private int squarePriority(int move) {
    return CORNER * ((int) (corners >>> move) & 1)
        - DIAGONAL_TO_CORNER * ((int) (diagonalToCorners >>> move) & 1);
  }
}
