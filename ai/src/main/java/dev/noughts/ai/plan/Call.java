package dev.noughts.ai.plan;

import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Proof;
import java.util.List;
import java.util.Map;

/**
 * One call to a solver: a workspace that is the call's alone while it lasts, and its limits.
 *
 * @param distance whether distances are wanted
 */
public record Call<B extends Board, M extends Move>(
    Workspace<B, M> space, Meter meter, boolean distance, Ledger ledger) {
  public Call(Workspace<B, M> space, Meter meter, boolean distance) {
    this(space, meter, distance, new Ledger(meter));
  }

  /** Returns the value of a position and a best move. */
  public Finding<M> solve(B board) {
    return run(board, space.moves().ranked(board), Purpose.SOLVE, 0).position();
  }

  /** Returns the value of a position and of each of its moves. */
  public Survey<M> analyze(B board) {
    return run(board, space.moves().ranked(board), Purpose.ANALYZE, 0);
  }

  /** Returns a proof of a position's value; or unwinds, or throws {@link TooLarge}. */
  public Proof<B, M> prove(B board, int maxLines) {
    return new CertificatePlan<>(this, board).run(maxLines);
  }

  /** Prefers among equal moves the earliest of {@code moves}. The seed is for playouts. */
  Survey<M> run(B board, List<M> moves, Purpose purpose, long seed) {
    return moves.isEmpty()
        ? new Survey<>(Finding.ofFinished(space.rules, board), Map.of(), List.of())
        : new Plan<>(this, board, moves, purpose, seed).run();
  }

  Prover<B, M> prover() {
    return new Prover<>(space, meter, ledger);
  }

  /** Lets the oracle, if there is one, do whatever work it needs for a position and its moves. */
  void prepareOracle(B board) {
    space.oracle.ifPresent(
        oracle -> ledger.charge(Method.ORACLE, () -> oracle.prepare(board, Limits.NONE, meter)));
  }
}
