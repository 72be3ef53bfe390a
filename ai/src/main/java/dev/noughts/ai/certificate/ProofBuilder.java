package dev.noughts.ai.certificate;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Proof;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Builds a {@link Proof} depth first: every move of the other side, and one of its own. To keep the
 * proof small, that is a move into a position that is covered already if there is one, and
 * positions near the end are left to the checker.
 */
public final class ProofBuilder<B extends Board, M extends Move> {
  private static final int BYTES_PER_POSITION = 250;

  /** A position that is being covered, with the moves from it that are left to follow. */
  private record Visit<B, M>(B board, B canonical, List<M> moves, Iterator<M> left) {}

  private final Rules<B, M> rules;
  private final Adviser<B, M> adviser;
  private final Value value;
  private final boolean mustWin;
  private final ShortEndings<B, M> endings;
  private final Booking booking;
  private final int maxLines;

  // The canonical forms with the strategy's side to move, and with the other. One is true once all
  // that follows it is covered, and false while it is on the path.
  private final Map<B, Boolean> listed = new HashMap<>();
  private final Map<B, Boolean> answered = new HashMap<>();

  /** Each comes after those that it relies on. */
  private final List<Map.Entry<B, M>> lines = new ArrayList<>();

  private boolean symmetric;

  /** Prepares the proof of a {@code value} that is known to be right. */
  public ProofBuilder(
      Rules<B, M> rules,
      ShortEndings<B, M> endings,
      Adviser<B, M> adviser,
      Value value,
      int maxLines,
      Booking booking) {
    this.rules = rules;
    this.adviser = adviser;
    this.value = value;
    this.mustWin = value != Value.DRAW;
    this.endings = endings;
    this.booking = booking;
    this.maxLines = maxLines;
  }

  /** Returns the proof; or unwinds, or throws {@link TooLarge}. */
  public Proof<B, M> build(B start) {
    if (value != Value.WIN) {
      cover(start, start.toMove().opponent());
    }
    if (value != Value.LOSS) {
      cover(start, start.toMove());
    }
    Proof<B, M> proof =
        Proof.of(rules, start, value, ImmutableMap.copyOf(Lists.reverse(lines)))
            .withLookahead(endings.plies());
    return symmetric ? proof.withSymmetry() : proof;
  }

  /** Uses an explicit stack, since a strategy that draws by endless play can be of any depth. */
  private void cover(B start, Player side) {
    Deque<Visit<B, M>> path = new ArrayDeque<>();
    if (!endings.isNear(start, side)) {
      enter(start, side, path);
    }
    while (!path.isEmpty()) {
      Visit<B, M> visit = path.element();
      if (visit.left.hasNext()) {
        B next = rules.apply(visit.board, visit.left.next());
        if (visit.board.toMove() != side || !endings.isNear(next, side)) {
          enter(next, side, path);
        }
      } else {
        path.pop();
        leave(visit, side);
      }
    }
  }

  private void enter(B board, Player side, Deque<Visit<B, M>> path) {
    B canonical = canonical(board);
    Boolean covered = formsLike(board, side).putIfAbsent(canonical, false);
    if (covered != null) {
      if (!covered && mustWin) {
        throw EndlessPlay.repeats(board);
      }
      return;
    } else if (listed.size() > maxLines) {
      throw new TooLarge(
          String.format(Locale.ROOT, "it would pass the limit of %,d lines", maxLines));
    }
    booking.add(BYTES_PER_POSITION);
    List<M> moves =
        board.toMove() == side ? List.of(choose(board)) : endings.movesThatGoOn(board, side);
    path.push(new Visit<>(board, canonical, moves, moves.iterator()));
  }

  private void leave(Visit<B, M> visit, Player side) {
    formsLike(visit.board, side).put(visit.canonical, true);
    if (visit.board.toMove() == side) {
      lines.add(Map.entry(visit.board, visit.moves.get(0)));
    }
  }

  private M choose(B board) {
    Player side = board.toMove();
    for (M move : rules.legalMoves(board)) {
      B next = rules.apply(board, move);
      Boolean covered = formsLike(next, side).get(canonical(next));
      // A draw may lead back to the path, but a win may not.
      if (covered != null && (covered || !mustWin)) {
        return move;
      }
    }
    return adviser.goodMove(board, mustWin);
  }

  private Map<B, Boolean> formsLike(B board, Player side) {
    return board.toMove() == side ? listed : answered;
  }

  private B canonical(B board) {
    B canonical = rules.canonical(board);
    symmetric = symmetric || !canonical.equals(board);
    return canonical;
  }
}
