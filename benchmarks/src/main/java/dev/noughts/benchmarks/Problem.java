package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.ai.Solver;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.Rehooked;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.Qubic;
import dev.noughts.variants.TicTacToe;
import example.games.Breakthrough;
import example.games.Hex;

/** An empty board with its known value: rows x columns x line, or Notakto's size and boards. */
public enum Problem {
  MNK_3_3_3(TicTacToe.ofSize(3), Value.DRAW),
  MNK_4_4_4(TicTacToe.ofSize(4), Value.DRAW),
  MNK_5_5_4(TicTacToe.of(5, 5, 4), Value.DRAW),
  MNK_5_6_4(TicTacToe.of(5, 6, 4), Value.WIN),
  MNK_6_6_4(TicTacToe.of(6, 6, 4), Value.WIN),
  MNK_6_6_5(TicTacToe.of(6, 6, 5), Value.DRAW),
  MNK_4_7_4(TicTacToe.of(4, 7, 4), Value.DRAW),
  MNK_7_7_5(TicTacToe.of(7, 7, 5), Value.DRAW),
  MNK_7_8_5(TicTacToe.of(7, 8, 5), Value.DRAW),
  MNK_4_8_4(TicTacToe.of(4, 8, 4), Value.DRAW),
  MNK_4_9_4(TicTacToe.of(4, 9, 4), Value.WIN),
  MNK_9_9_8(TicTacToe.of(9, 9, 8), Value.DRAW),
  PLAIN_CUBE(new PlainCube(), Value.WIN),
  PLAIN_HEX_4(Rehooked.plain(new Hex(4)).withEstimate(), Value.WIN),
  HEX_5(new Hex(5), Value.WIN),
  BREAKTHROUGH_5(new Breakthrough(5, 5), Value.LOSS),
  QUBIC(Qubic.ofSize(4), Value.WIN),
  CONNECT_FOUR(ConnectFour.of(6, 7), Value.WIN),
  NOTAKTO_3_BY_4(Notakto.ofSize(3).withBoards(4), Value.LOSS),
  NOTAKTO_4(Notakto.ofSize(4), Value.LOSS),
  NOTAKTO_4_BY_5(Notakto.ofSize(4).withBoards(5), Value.LOSS),
  NOTAKTO_5(Notakto.ofSize(5), Value.WIN),
  NOTAKTO_5_BY_2(Notakto.ofSize(5).withBoards(2), Value.WIN),
  NOTAKTO_6(Notakto.ofSize(6), Value.WIN),
  NOTAKTO_16(Notakto.ofSize(16), Value.LOSS);

  @SuppressWarnings("ImmutableEnumChecker") // Rules are immutable by contract.
  final Rules<?, ?> rules;

  private final Value value;

  Problem(Rules<?, ?> rules, Value value) {
    this.rules = rules;
    this.value = value;
  }

  /** Returns a builder for a solver as the benchmarks use it: one thread, no book, values only. */
  static <B extends Board, M extends Move> Solver.Builder<B, M> solver(Rules<B, M> rules) {
    return Solver.builder(rules).threads(1).withoutBook().withoutDistance();
  }

  /** Proves the empty board from nothing, by these rules for it. */
  <B extends Board, M extends Move> Value solve(Rules<B, M> by, int threads) {
    return check(solver(by).threads(threads).build().solve(by.initialBoard()).value());
  }

  Value check(Value answer) {
    checkState(answer == value, "%s is a %s, not a %s", this, value, answer);
    return answer;
  }
}
