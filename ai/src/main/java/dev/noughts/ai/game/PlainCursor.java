package dev.noughts.ai.game;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.limits.Endless;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Lets the search walk plain {@link Rules}. A move's code is its index among the legal moves.
 *
 * <p>It knows one thing about any game: a move that wins at once settles a position. Looking for
 * one takes a try of every move, so it is done only while such wins keep turning up.
 */
public final class PlainCursor<B extends Board, M extends Move> implements Cursor<B, M> {
  private static final int LOOKS_PER_WIN = 16;
  private static final int MAX_LOOKS = 1024;

  private final class Step {
    final B board;
    final @Nullable Outcome outcome;
    @Nullable List<M> moves;
    long number;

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

    Step after(M move) {
      return new Step(rules.apply(board, move));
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

  PlainCursor<B, M> newTwin() {
    return new PlainCursor<>(rules, numbers, /* reader= */ false);
  }

  /** Returns a cursor that gives all boards that this one has not met the key 0. */
  PlainCursor<B, M> newReader() {
    return new PlainCursor<>(rules, numbers, /* reader= */ true);
  }

  /** Plays random moves to the end, which counts as a draw if it is too far off; or unwinds. */
  public Outcome playOut(
      RandomGenerator random, Meter.Counter counter, BiConsumer<Player, Move> audience) {
    B board = here().board;
    List<M> moves = here().moves();
    for (int plies = 0; plies < Endless.MAX_PLIES && !moves.isEmpty(); plies++) {
      counter.tick();
      M move = moves.get(random.nextInt(moves.size()));
      audience.accept(board.toMove(), move);
      board = rules.apply(board, move);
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
    line.add(from.after(decode(move)));
    if (here().isWonBy(from.board.toMove())) {
      noteWin(from);
    }
  }

  @Override
  public void undo(int move) {
    line.remove(line.size() - 1);
  }

  @Override
  public void key(Key into) {
    Step here = here();
    if (reader) {
      into.set(numbers.known(rules.canonical(here.board)), 0);
      return;
    }
    here.number = numbers.numberOf(rules.canonical(here.board));
    for (int i = line.size() - 2; i >= 0 && !mayRepeat; i--) {
      if (line.get(i).number == here.number) {
        throw Endless.repeats(here.board);
      }
    }
    into.set(here.number, 0);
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
      boolean trapped = here.moves().stream().allMatch(move -> here.after(move).isWonBy(player));
      return trapped ? Verdict.YES : Verdict.NO;
    } else if ((plies == 1 || looksLeft > 0) && winAtOnce(here) != null) {
      return attacking ? Verdict.YES : Verdict.NO;
    }
    return plies == 1 ? Verdict.NO : Verdict.UNKNOWN;
  }

  /**
   * Lists every move. If the first lets the opponent win at once, making that move comes before it.
   */
  @Override
  public boolean relevantMoves(Player player, int plies, MoveList into) {
    Step here = here();
    if (looksLeft == 0 || plies == 1) {
      return false;
    }
    Step next = here.after(here.moves().get(0));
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
    for (M move : step.moves()) {
      if (step.after(move).isWonBy(step.board.toMove())) {
        noteWin(step);
        return move;
      }
    }
    looksLeft = Math.max(0, looksLeft - 1);
    return null;
  }

  /** A win by the last move on the board is none that a look would have found sooner. */
  private void noteWin(Step from) {
    if (from.moves().size() > 1) {
      looksLeft = Math.min(looksLeft + LOOKS_PER_WIN, MAX_LOOKS);
    }
  }

  private Step here() {
    return line.get(line.size() - 1);
  }
}
