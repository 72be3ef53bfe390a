package dev.noughts.ai.game;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Memory;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.ScoredCursor;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the search walk plain {@link Rules}. A move's code is its index among the legal moves.
 *
 * <p>It has one theorem for any game: a move that wins at once settles a position. Looking for one
 * means making every move, so it looks only while such wins keep turning up.
 */
public final class PlainCursor<B extends Board, M extends Move> implements ScoredCursor<B, M> {
  private static final int LOOKS_PER_WIN = 16;
  private static final int MAX_LOOKS = 1024;

  private final class Step {
    final B board;
    final @Nullable Outcome outcome;
    @Nullable List<M> moves;
    long number;

    /**
     * The positions after the moves, kept while this one is on the line: a look ahead needs them
     * too.
     */
    @Nullable List<@Nullable Step> children;

    Step(B board) {
      this.board = board;
      this.outcome = rules.outcome(board).orElse(null);
    }

    List<M> moves() {
      if (moves == null) {
        moves = rules.legalMoves(board);
        checkState(
            !moves.isEmpty() || outcome != null,
            "%s has no legal move, but no outcome either",
            board);
      }
      return moves;
    }

    Step after(int move) {
      if (children == null) {
        children = new ArrayList<>(Collections.nCopies(moves().size(), null));
      }
      Step child = children.get(move);
      if (child == null) {
        child = new Step(rules.apply(board, moves().get(move)));
        children.set(move, child);
      }
      return child;
    }

    boolean isWonBy(Player player) {
      return outcome == Outcome.winFor(player);
    }
  }

  private final Rules<B, M> rules;
  private final BoardNumbers<B> numbers;
  private final List<Step> line = new ArrayList<>();
  private final boolean reader;
  private final boolean mayRepeat;
  private int looksLeft;

  public PlainCursor(Rules<B, M> rules, Memory memory) {
    this(rules, new BoardNumbers<>(memory), /* reader= */ false);
  }

  private PlainCursor(Rules<B, M> rules, BoardNumbers<B> numbers, boolean reader) {
    this.rules = rules;
    this.numbers = numbers;
    this.reader = reader;
    this.mayRepeat = rules.mayRepeat();
  }

  /** Returns whether a cursor is the game's own, and not one of these. */
  public static boolean isGamesOwn(Cursor<?, ?> cursor) {
    return !(cursor instanceof PlainCursor);
  }

  /**
   * Returns a number that stands for a move of any cursor in any position. A plain cursor's codes
   * do not.
   */
  public static int nameOf(Cursor<?, ?> cursor, int move) {
    return isGamesOwn(cursor) ? move : cursor.decode(move).hashCode();
  }

  public B board() {
    return here().board;
  }

  public PlainCursor<B, M> newTwin() {
    return new PlainCursor<>(rules, numbers, /* reader= */ false);
  }

  /** Returns a cursor that gives all boards that this one has not met the key 0. */
  public PlainCursor<B, M> newReader() {
    return new PlainCursor<>(rules, numbers, /* reader= */ true);
  }

  /** Plays to the end by the index that {@code pick} chooses. Too long a game counts as a draw. */
  public Outcome playOut(ToIntBiFunction<Player, List<? extends Move>> pick) {
    B board = here().board;
    List<M> moves = here().moves();
    for (int plies = 0; plies < EndlessPlay.MAX_PLIES && !moves.isEmpty(); plies++) {
      board = rules.apply(board, moves.get(pick.applyAsInt(board.toMove(), moves)));
      moves = rules.legalMoves(board);
    }
    return rules.outcome(board).orElse(Outcome.DRAW);
  }

  @Override
  public void moveTo(B board) {
    line.clear();
    line.add(new Step(board));
  }

  @Override
  public Player toMove() {
    return here().board.toMove();
  }

  @Override
  public @Nullable Outcome outcome() {
    return here().outcome;
  }

  @Override
  public void legalMoves(MoveList into) {
    addMoves(0, into);
  }

  @Override
  public M decode(int move) {
    return here().moves().get(move);
  }

  @Override
  public void play(int move) {
    Step from = here();
    line.add(from.after(move));
    if (here().isWonBy(from.board.toMove())) {
      noteWin(from);
    }
  }

  @Override
  public void undo(int move) {
    line.remove(line.size() - 1).children = null;
  }

  @Override
  public void key(Key into) {
    Step here = here();
    if (reader) {
      into.set(numbers.known(rules.canonical(here.board)), 0);
      return;
    }
    if (here.number == 0) {
      here.number = numbers.numberOf(rules.canonical(here.board));
    }
    for (int i = line.size() - 2; i >= 0 && !mayRepeat; i--) {
      if (line.get(i).number == here.number) {
        throw EndlessPlay.repeats(here.board);
      }
    }
    into.set(here.number, 0);
  }

  @Override
  public int margin() {
    return ((ScoredRules<B, M>) rules).margin(here().board);
  }

  @Override
  public int estimate() {
    return rules.estimate(here().board);
  }

  @Override
  public Verdict canForceWin(Player player, int plies) {
    Step here = here();
    boolean attacking = player == toMove();
    if (plies == 1 && !attacking) {
      boolean trapped =
          IntStream.range(0, here.moves().size())
              .allMatch(move -> here.after(move).isWonBy(player));
      return trapped ? Verdict.YES : Verdict.NO;
    } else if ((plies == 1 || looksLeft > 0) && winAtOnce(here) != null) {
      return attacking ? Verdict.YES : Verdict.NO;
    }
    return plies == 1 ? Verdict.NO : Verdict.UNKNOWN;
  }

  /**
   * Lists every move. If the first one lets the opponent win at once, the opponent's winning move
   * is put first, since making it oneself often blocks it.
   */
  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    Step here = here();
    if (looksLeft == 0 || plies == 1) {
      return false;
    }
    Step next = here.after(0);
    M threat = next.outcome == null && next.board.toMove() != toMove() ? winAtOnce(next) : null;
    int block = threat == null ? -1 : here.moves().indexOf(threat);
    if (block > 0) {
      addMoves(block, into);
    }
    return block > 0;
  }

  private void addMoves(int first, MoveList into) {
    into.add(first);
    for (int i = 0; i < here().moves().size(); i++) {
      if (i != first) {
        into.add(i);
      }
    }
  }

  private @Nullable M winAtOnce(Step step) {
    for (int move = 0; move < step.moves().size(); move++) {
      if (step.after(move).isWonBy(step.board.toMove())) {
        noteWin(step);
        return step.moves().get(move);
      }
    }
    looksLeft = Math.max(0, looksLeft - 1);
    return null;
  }

  /** A win by the only legal move does not count, since the search finds that just as soon. */
  private void noteWin(Step from) {
    if (from.moves().size() > 1) {
      looksLeft = Math.min(looksLeft + LOOKS_PER_WIN, MAX_LOOKS);
    }
  }

  private Step here() {
    return line.get(line.size() - 1);
  }
}
