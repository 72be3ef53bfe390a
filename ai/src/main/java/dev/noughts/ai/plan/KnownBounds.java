package dev.noughts.ai.plan;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.solve.OracleProof;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * What the oracle and the table of proofs already know of a position and its moves, as {@link
 * Score} bounds for the side to move. It costs no nodes, so that no limit loses a proof that has
 * been made.
 */
final class KnownBounds<B extends Board, M extends Move> {
  private final Workspace<B, M> space;
  private final Optional<OracleProof<B>> oracle;
  private final Cursor<B, M> cursor;
  private final B board;
  private final Map<M, Integer> moves = new HashMap<>();
  private final Meter meter;
  private final Supplier<Integer> bestOfMoves = Suppliers.memoize(this::askAboutMoves);

  /** Asks about an unfinished position. */
  KnownBounds(Workspace<B, M> space, B board, Meter meter) {
    this(space, space.oracle, board, meter);
  }

  /** Asks the table, and the oracle if one is given. */
  KnownBounds(Workspace<B, M> space, Optional<OracleProof<B>> oracle, B board, Meter meter) {
    this(space, space.cursor, oracle, board, meter);
  }

  private KnownBounds(
      Workspace<B, M> space,
      Cursor<B, M> cursor,
      Optional<OracleProof<B>> oracle,
      B board,
      Meter meter) {
    this.cursor = cursor;
    this.oracle = oracle;
    this.space = space;
    this.board = board;
    this.meter = meter;
  }

  /** Returns what the table knows of the moves. It may be called in the midst of a search. */
  static <B extends Board, M extends Move> Map<Move, Set<Value>> moveValues(
      Workspace<B, M> space, B board, List<M> moves, Meter meter) {
    KnownBounds<B, M> known =
        new KnownBounds<>(space, space.reader.get(), Optional.empty(), board, meter);
    ImmutableMap.Builder<Move, Set<Value>> narrowed = ImmutableMap.builder();
    for (M move : moves) {
      Set<Value> possible = Score.valuesWithin(known.bounds(move));
      if (possible.size() < 3) {
        narrowed.put(move, possible);
      }
    }
    return narrowed.buildOrThrow();
  }

  int bounds() {
    if (oracle.isEmpty() && space.proofs.isEmpty()) {
      return Table.ABSENT;
    }
    cursor.moveTo(board);
    int own = Score.both(inTable(new Key()), fromOracle(() -> board));
    return Score.valueOf(own) == Value.UNKNOWN ? Score.both(own, bestOfMoves.get()) : own;
  }

  private int askAboutMoves() {
    cursor.moveTo(board);
    MoveList codes = new MoveList();
    cursor.legalMoves(codes);
    BooleanSupplier inTime = meter.grace();
    Key key = new Key();
    int lower = -Score.END;
    int upper = -Score.END;
    for (int i = 0; i < codes.size(); i++) {
      if (i % 64 == 63 && !inTime.getAsBoolean()) {
        return Score.bounds(lower, Score.END);
      }
      int known = after(codes.get(i), key);
      lower = Math.max(lower, Score.lower(known));
      upper = Math.max(upper, Score.upper(known));
    }
    return Score.bounds(lower, upper);
  }

  /** Returns the bounds for the player who makes {@code move}, that move counted. */
  int bounds(M move) {
    int unused = bestOfMoves.get();
    return moves.getOrDefault(move, Table.ABSENT);
  }

  private int after(int code, Key key) {
    M move = cursor.decode(code);
    cursor.play(code);
    Outcome outcome = cursor.outcome();
    int known =
        outcome != null
            ? Score.exactly(Score.of(outcome, cursor.toMove()))
            : Score.both(inTable(key), fromOracle(() -> space.rules.apply(board, move)));
    int before = Score.before(known, cursor.toMove() == board.toMove());
    cursor.undo(code);
    if (known != Table.ABSENT) {
      moves.put(move, before);
    }
    return before;
  }

  private int inTable(Key key) {
    try {
      cursor.key(key);
    } catch (EndlessPlay e) {
      return Table.ABSENT; // A search will report the repetition, if one is needed.
    }
    return space.proofs.get(key.low(), key.high());
  }

  private int fromOracle(Supplier<B> position) {
    return oracle.map(it -> Score.boundsOf(it.value(position.get(), meter))).orElse(Table.ABSENT);
  }
}
