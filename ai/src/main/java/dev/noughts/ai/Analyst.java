package dev.noughts.ai;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Values every move of a position, sharing the limits out so that no hard move starves the rest.
 */
record Analyst<B extends Board, M extends Move>(Rules<B, M> rules, Judge<B, M> judge, Meter meter) {
  Analysis<M> analyze(B board, List<M> ranked) {
    Optional<Finding<M>> proved = judge.prove(board, ranked, 0.4);
    Map<M, Finding<M>> found = new HashMap<>();
    proved
        .filter(root -> root.plies().isPresent() || root.value() == Value.DRAW)
        .ifPresent(root -> root.line().stream().limit(1).forEach(best -> found.put(best, root)));
    // A second round hands the time that easy moves left over to the hard ones.
    for (int round = 0; round < 2; round++) {
      valueMoves(board, ranked, found, proved.isPresent() ? 1 : 0.8);
    }
    Finding<M> root = proved.orElseGet(() -> conclude(board, ranked, found));

    Solution<M> total = meter.stamp(root);
    Map<M, Solution<M>> moves = new LinkedHashMap<>();
    for (M move : rules.legalMoves(board)) {
      Value value = root.value() == Value.LOSS ? Value.LOSS : Value.UNKNOWN;
      Finding<M> fallback =
          root.line().get(0).equals(move) ? root : Finding.of(value, List.of(move));
      moves.put(
          move, new Solution<>(found.getOrDefault(move, fallback), total.nodes(), total.elapsed()));
    }
    return new Analysis<>(meter.stamp(root), moves);
  }

  private void valueMoves(B board, List<M> ranked, Map<M, Finding<M>> found, double share) {
    List<M> open = ranked.stream().filter(move -> !found.containsKey(move)).toList();
    for (int i = 0; i < open.size() && !meter.exhausted(); i++) {
      M move = open.get(i);
      meter
          .attempt(share / (open.size() - i), Limits.NONE, () -> after(board, move, ranked.size()))
          .ifPresent(finding -> found.put(move, finding));
    }
  }

  private Finding<M> after(B board, M move, int rootMoves) {
    B next = rules.apply(board, move);
    return judge
        .withDistance(next, rules.legalMoves(next), judge.valueAlone(next), rootMoves)
        .before(move, next.toMove() == board.toMove());
  }

  /** Draws what follows for a position that was not proved from the moves that were. */
  private Finding<M> conclude(B board, List<M> ranked, Map<M, Finding<M>> found) {
    Map<Value, List<M>> byValue = new HashMap<>();
    for (M move : ranked) {
      Finding<M> finding = found.get(move);
      Value value = finding == null ? Value.UNKNOWN : finding.value();
      byValue.computeIfAbsent(value, unused -> new ArrayList<>()).add(move);
    }
    List<M> wins = byValue.get(Value.WIN);
    List<M> draws = byValue.get(Value.DRAW);
    List<M> unknown = byValue.get(Value.UNKNOWN);
    if (wins != null) {
      return Finding.of(Value.WIN, wins.subList(0, 1));
    } else if (draws != null) {
      return Finding.of(unknown == null ? Value.DRAW : Value.UNKNOWN, draws.subList(0, 1));
    }
    return unknown != null
        ? judge.guess(board, unknown)
        : Finding.of(Value.LOSS, judge.guess(board, ranked).line());
  }
}
