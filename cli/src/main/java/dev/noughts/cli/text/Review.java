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
    B board = game.startingBoard();
    Solution<M> before = solver.solve(board);
    int number = 0;
    for (M move : game.moves()) {
      B next = rules.apply(board, move);
      Solution<M> after = solver.solve(next);
      Remark<M> remark =
          ++number == game.moves().size() && Words.ofRepetition(game).isPresent()
              ? onRepetition(before)
              : remark(board, before, valueFor(board, next, after));
      if (Thread.currentThread().isInterrupted()) {
        out.accept("The review was stopped.");
        return;
      }
      out.accept(
          String.format(
              Locale.ROOT,
              "%3d. %s  %s%s",
              number,
              Words.of(board.toMove()),
              rules.formatMove(move),
              remark.text));
      reasons(board, move, remark).forEach(line -> out.accept(INDENT + line));
      board = next;
      before = after;
    }
  }

  /** What to say after a move, and the other move that it names. */
  private record Remark<M>(String text, Optional<M> other) {
    static <M> Remark<M> plain(String text) {
      return new Remark<>(text, Optional.empty());
    }
  }

  private Remark<M> remark(B board, Solution<M> before, Value kept) {
    if (before.value() == kept && kept != Value.UNKNOWN) {
      return Remark.plain("");
    } else if (before.value() == Value.UNKNOWN && kept == Value.LOSS) {
      return onLoss(board);
    } else if (before.value() == Value.UNKNOWN || kept == Value.UNKNOWN) {
      return Remark.plain("  (not proved)");
    }
    return new Remark<>(
        "  ?? turns a %s into a %s; %s %s"
            .formatted(
                Words.of(before.value()),
                Words.of(kept),
                rules.formatMove(before.bestMove().orElseThrow()),
                Words.ofMove(before)),
        before.bestMove());
  }

  /** The solver values positions, and so does not see that this move ends the game. */
  private Remark<M> onRepetition(Solution<M> before) {
    return Remark.plain(
        before.value() == Value.WIN
            ? "  ?? turns a win into a draw by repetition"
            : "  (draws by repetition)");
  }

  /** Looks for a move that survives the search which has just refuted the one played. */
  private Remark<M> onLoss(B board) {
    Analysis<M> analysis = solver.analyze(board);
    if (analysis.solution().value() != Value.UNKNOWN) {
      return remark(board, analysis.solution(), Value.LOSS);
    }
    for (M other :
        analysis.guesses().isEmpty()
            ? analysis.solution().line().subList(0, 1)
            : analysis.guesses()) {
      B next = rules.apply(board, other);
      Value value = valueFor(board, next, solver.solve(next));
      if (value != Value.LOSS) {
        String known =
            value == Value.UNKNOWN
                ? "is not proved to lose"
                : value == Value.WIN ? "wins" : "holds the draw";
        return new Remark<>(
            "  ? is proved to lose; " + rules.formatMove(other) + " " + known, Optional.of(other));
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

  /** Returns the value of {@code next} for the player who moved there from {@code board}. */
  public static Value valueFor(Board board, Board next, Solution<?> ofNext) {
    return next.toMove() == board.toMove() ? ofNext.value() : ofNext.value().opposite();
  }
}
