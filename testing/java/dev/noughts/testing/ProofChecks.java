package dev.noughts.testing;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Ticker;
import dev.noughts.ai.dfpn.MoveFilter;
import dev.noughts.ai.dfpn.ProofNumberSearch;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.game.PlainCursor;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.IterativeDeepening;
import dev.noughts.ai.solve.ParallelSearch;
import dev.noughts.ai.solve.ProofMethod;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Holds each proof method, with no other to help it, to {@link PlainMinimax}. */
public final class ProofChecks {
  private ProofChecks() {}

  public static Meter unlimited() {
    return new Meter(new Limits(Limits.NONE, Limits.NONE, 1), Ticker.systemTicker(), reading -> {});
  }

  /** Asks whether each player wins, in short turns, and returns the methods that proved a win. */
  public static <B extends Board, M extends Move> Set<String> assertEachMethodAgrees(
      Rules<B, M> rules, B board, long bytes) {
    Set<String> winners = new TreeSet<>();
    Value value = new PlainMinimax<>(rules).of(board).value();
    for (Player player : rules.outcome(board).isEmpty() ? Player.values() : new Player[0]) {
      boolean wins = value == (player == board.toMove() ? Value.WIN : Value.LOSS);
      methods(rules, bytes)
          .forEach(
              (name, method) -> {
                Answer answer = finish(method, new Question<>(board, player));
                boolean complete =
                    name.equals("ALPHA_BETA")
                        || name.startsWith("ALL_MOVES")
                        || (wins && name.equals("SHORT_WINS"));
                if (complete || answer != Answer.DECLINED) {
                  assertEquals(Answer.of(wins), answer, name + " for " + player + " in " + board);
                }
                if (answer == Answer.YES) {
                  winners.add(name);
                }
              });
    }
    return winners;
  }

  /** Asks both whether each player wins, in a position that is too large for plain minimax. */
  public static <B extends Board, M extends Move> void assertProofNumbersAgreeWithAlphaBeta(
      Rules<B, M> rules, B board) {
    for (Player player : Player.values()) {
      Map<String, ProofMethod<B>> methods = methods(rules, Limits.NONE);
      Question<B> question = new Question<>(board, player);
      assertEquals(
          finish(requireNonNull(methods.get("ALPHA_BETA")), question),
          finish(requireNonNull(methods.get("ALL_MOVES")), question),
          player + " in " + board);
    }
  }

  private static <B extends Board> Answer finish(ProofMethod<B> method, Question<B> question) {
    for (long nodes = 1; ; nodes *= 4) {
      Answer answer = method.attempt(question, nodes, unlimited());
      if (answer.isProof() || answer == Answer.DECLINED) {
        return answer;
      }
    }
  }

  private static <B extends Board, M extends Move> Map<String, ProofMethod<B>> methods(
      Rules<B, M> rules, long bytes) {
    Cursor<B, M> cursor =
        rules.newCursor().orElseGet(() -> new PlainCursor<>(rules, new Memory(bytes)));
    Supplier<Table> table = () -> new Table(new Memory(bytes));
    Cursors<B, ?> cursors = Cursors.from(() -> cursor);
    Supplier<ParallelSearch<B>> search = () -> ParallelSearch.alphaBeta(cursors, table.get());
    Map<String, ProofMethod<B>> methods = new TreeMap<>();
    methods.put("ALPHA_BETA", search.get());
    methods.put("SHORT_WINS", new IterativeDeepening<>(cursor, search.get()));
    for (MoveFilter moves : MoveFilter.values()) {
      methods.put(
          moves.name(),
          new ParallelSearch<>(
              cursors, ProofNumberSearch.factory(moves, table.get(), table.get())));
    }
    Evaluation<B, M> model = new MisleadingModel<>();
    Cursors<B, M> misled = new Cursors<>(model.on(cursor), Optional.empty(), () -> cursor, model);
    for (MoveFilter moves : List.of(MoveFilter.FORCING_MOVES, MoveFilter.ALL_MOVES)) {
      methods.put(
          moves.name() + ", misled",
          new ParallelSearch<>(misled, ProofNumberSearch.factory(moves, table.get(), table.get())));
    }
    return methods;
  }
}
