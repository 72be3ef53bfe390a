package dev.noughts.cli.text;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Goes through a game, and marks the moves that changed what is proved about it. */
public record Review<B extends Board, M extends Move>(
    NotatedRules<B, M> rules, Solver<B, M> solver) {
  private static final String INDENT = " ".repeat(7);

  /** Returns whether a person has asked for a review. */
  public static boolean isAskedFor(String answer) {
    return answer.equalsIgnoreCase("review");
  }

  /** Passes on each line of the review as soon as it is ready. An interrupt ends it. */
  public void run(Game<B, M> game, Consumer<String> out) {
    Game<B, M> now = Game.start(rules, game.startingBoard());
    Solution<M> before = solve(now);
    int number = 0;
    for (M move : game.moves()) {
      Game<B, M> next = now.play(move);
      Remark<M> remark;
      if (Words.ofRepetition(next).isPresent()) {
        remark = onRepetition(before);
      } else {
        Solution<M> after = solve(next);
        remark = remark(now, move, before, valueFor(now.board(), next.board(), after));
        before = after;
      }
      if (Thread.currentThread().isInterrupted()) {
        out.accept("The review was stopped.");
        return;
      }
      out.accept(
          String.format(
              Locale.ROOT,
              "%3d. %s  %s%s",
              ++number,
              Words.of(now.board().toMove()),
              rules.formatMove(move),
              remark.text));
      reasons(now.board(), move, remark).forEach(line -> out.accept(INDENT + line));
      now = next;
    }
  }

  private Solution<M> solve(Game<B, M> game) {
    return solver.withHistory(game).solve(game.board());
  }

  /** What to say after a move, and the other move that it names. */
  private record Remark<M>(String text, Optional<M> other) {
    static <M> Remark<M> plain(String text) {
      return new Remark<>(text, Optional.empty());
    }
  }

  /** Judges a move by the solution of the position before it, and by the value that it kept. */
  private Remark<M> remark(Game<B, M> game, M played, Solution<M> before, Value kept) {
    M best = before.bestMove().orElseThrow();
    if (before.value() == Value.UNKNOWN && kept == Value.LOSS) {
      return onLoss(game, played);
    } else if (before.value() != Value.UNKNOWN && kept != Value.UNKNOWN && before.value() != kept) {
      String change = "turns a " + Words.of(before.value()) + " into a " + Words.of(kept);
      return naming("  ?? " + change + "; %s " + Words.ofMove(before), best);
    } else if (winsAtOnce(game, best) && !winsAtOnce(game, played)) {
      return naming(
          kept == Value.WIN ? "  (still wins, but %s wins in 1)" : "  ? misses a win; %s wins in 1",
          best);
    } else if (before.value() == Value.WIN && kept == Value.UNKNOWN) {
      return naming("  (not proved; %s " + Words.ofMove(before) + ")", best);
    } else if (before.value() == Value.UNKNOWN || kept == Value.UNKNOWN) {
      return Remark.plain("  (not proved)");
    } else if (kept == Value.LOSS && losesAtOnce(game, played) && !losesAtOnce(game, best)) {
      return naming("  (already lost, but %s avoids a loss in 1)", best);
    }
    return Remark.plain("");
  }

  /** Returns a remark whose text has {@code %s} for another move. */
  private Remark<M> naming(String text, M other) {
    return new Remark<>(text.formatted(rules.formatMove(other)), Optional.of(other));
  }

  private boolean winsAtOnce(Game<B, M> game, M move) {
    return game.play(move).outcome().equals(Optional.of(Outcome.winFor(game.board().toMove())));
  }

  /** Returns whether a move loses by itself, or lets the opponent win with the next one. */
  private boolean losesAtOnce(Game<B, M> game, M move) {
    Player opponent = game.board().toMove().opponent();
    Game<B, M> next = game.play(move);
    if (next.outcome().isPresent()) {
      return next.outcome().get() == Outcome.winFor(opponent);
    }
    return next.board().toMove() == opponent
        && rules.legalMoves(next.board()).stream().anyMatch(reply -> winsAtOnce(next, reply));
  }

  /** The move has ended the game, so there is nothing to solve after it. */
  private Remark<M> onRepetition(Solution<M> before) {
    return Remark.plain(
        before.value() == Value.WIN
            ? "  ?? turns a win into a draw by repetition"
            : "  (draws by repetition)");
  }

  /** Looks for a move that survives the search which has just refuted the one played. */
  private Remark<M> onLoss(Game<B, M> game, M played) {
    Analysis<M> analysis = solver.withHistory(game).analyze(game.board());
    if (analysis.solution().value() != Value.UNKNOWN) {
      return remark(game, played, analysis.solution(), Value.LOSS);
    }
    M best = analysis.solution().bestMove().orElseThrow();
    if (losesAtOnce(game, played) && !losesAtOnce(game, best)) {
      return naming("  ? allows a loss in 1; %s does not", best);
    }
    for (M other : analysis.guesses().isEmpty() ? List.of(best) : analysis.guesses()) {
      Value value = valueAfter(solver, game, other);
      if (value != Value.LOSS && !other.equals(played)) {
        String known =
            value == Value.UNKNOWN
                ? "is not proved to lose"
                : value == Value.WIN ? "wins" : "holds the draw";
        return naming("  ? is proved to lose; %s " + known, other);
      }
    }
    return Remark.plain("  (proved lost, perhaps already before this move)");
  }

  private List<String> reasons(B board, M played, Remark<M> remark) {
    return remark.other.stream()
        .flatMap(other -> Stream.of(played, other))
        .flatMap(move -> Advice.onMove(rules, board, move).stream())
        .flatMap(sentence -> Words.wrap(sentence, Words.WIDTH - INDENT.length()).stream())
        .toList();
  }

  /** Returns the value of a move for the player who makes it, given the history of the game. */
  public static <B extends Board, M extends Move> Value valueAfter(
      Solver<B, M> solver, Game<B, M> game, M move) {
    Game<B, M> next = game.play(move);
    return next.outcome()
        .map(outcome -> outcome.valueFor(game.board().toMove()))
        .orElseGet(
            () ->
                valueFor(game.board(), next.board(), solver.withHistory(next).solve(next.board())));
  }

  /** Returns the value of {@code next} for the player who moved there from {@code board}. */
  private static Value valueFor(Board board, Board next, Solution<?> ofNext) {
    return next.toMove() == board.toMove() ? ofNext.value() : ofNext.value().opposite();
  }
}
