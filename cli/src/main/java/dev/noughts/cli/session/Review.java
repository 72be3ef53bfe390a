package dev.noughts.cli.session;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Line;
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
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Goes through a game, and marks the moves that changed what is proved or expected of it. */
public record Review<B extends Board, M extends Move>(
    NotatedRules<B, M> rules, Solver<B, M> solver, int lessons) {
  /** Two short searches of one position often differ by a tenth, so a smaller drop says little. */
  private static final double DOUBTFUL_DROP = 0.2;

  /** What is known of a position. It has lines only if it is not proved. */
  private record Appraisal<M extends Move>(
      Solution<M> solution, List<Line<M>> lines, Standing outlook) {}

  private record Verdict<M>(String sign, String text, Optional<M> better) {
    static <M> Verdict<M> plain(String text) {
      return new Verdict<>("", text, Optional.empty());
    }
  }

  /**
   * Passes on the remark on each move as soon as it is ready. An interrupt ends it.
   *
   * @param skipped how many of the first moves to leave out
   */
  public void run(Game<B, M> game, int skipped, Consumer<Remark<M>> out) {
    List<M> moves = game.moves();
    Game<B, M> now = game;
    for (int played = moves.size(); played > skipped; played--) {
      now = now.undo();
    }
    Appraisal<M> before = appraise(now, false);
    for (int i = skipped; i < moves.size(); i++) {
      M move = moves.get(i);
      B board = now.board();
      Game<B, M> next = now.play(move);
      boolean repeats = Words.ofRepetition(next).isPresent();
      Appraisal<M> after =
          repeats
              ? new Appraisal<>(before.solution, List.of(), new Standing(0.5, true))
              : appraise(next, !before.outlook.proved());
      Verdict<M> verdict =
          repeats ? onRepetition(before.solution) : judge(now, move, before, after);
      if (Thread.currentThread().isInterrupted()) {
        return;
      }
      List<String> reasons =
          verdict.better.stream()
              .flatMap(better -> Stream.of(move, better))
              .flatMap(it -> Advice.onMove(rules, board, it, lessons).stream())
              .toList();
      out.accept(
          new Remark<>(
              i + 1,
              board.toMove(),
              rules.formatMove(move),
              verdict.sign,
              verdict.text,
              verdict.better,
              reasons,
              before.outlook,
              after.outlook));
      before = after;
      now = next;
    }
  }

  /** Only an analysis has an expected result, but on a proved position it would waste time. */
  private Appraisal<M> appraise(Game<B, M> game, boolean likelyUnproved) {
    Solver<B, M> inGame = solver.withHistory(game);
    if (!likelyUnproved) {
      Solution<M> solution = inGame.solve(game.board());
      if (solution.value() != Value.UNKNOWN) {
        return appraisal(game, solution, List.of());
      }
    }
    Analysis<M> analysis = inGame.analyze(game.board());
    return appraisal(game, analysis.solution(), analysis.lines());
  }

  private Appraisal<M> appraisal(Game<B, M> game, Solution<M> solution, List<Line<M>> lines) {
    return new Appraisal<>(solution, lines, Standing.of(game.board().toMove(), solution, lines));
  }

  private Verdict<M> judge(Game<B, M> game, M played, Appraisal<M> before, Appraisal<M> after) {
    Value kept = valueFor(game.board(), game.play(played).board(), after.solution);
    Verdict<M> verdict = byProofs(game, played, before.solution, kept);
    if (verdict.better.isPresent() || before.outlook.proved() || kept == Value.LOSS) {
      return verdict;
    }
    Player mover = game.board().toMove();
    M best = before.solution.bestMove().orElseThrow();
    // Lines of one search compare better than two searches do.
    double left =
        before.lines.stream()
            .filter(line -> line.moves().get(0).equals(played))
            .findFirst()
            .map(Line::expected)
            .orElse(after.outlook.expectedFor(mover));
    return before.outlook.expectedFor(mover) - left >= DOUBTFUL_DROP
        ? naming("?!", "looks like a mistake; %s looks better (a guess)", best)
        : verdict;
  }

  /** Judges a move by the solution of the position before it, and by the value that it kept. */
  private Verdict<M> byProofs(Game<B, M> game, M played, Solution<M> before, Value kept) {
    M best = before.bestMove().orElseThrow();
    if (before.value() == Value.UNKNOWN && kept == Value.LOSS) {
      return onLoss(game, played);
    } else if (before.value() != Value.UNKNOWN && kept != Value.UNKNOWN && before.value() != kept) {
      String change = "turns a " + Words.of(before.value()) + " into a " + Words.of(kept);
      return naming("??", change + "; %s " + Words.ofMove(before), best);
    } else if (winsAtOnce(game, best) && !winsAtOnce(game, played)) {
      return kept == Value.WIN
          ? naming("", "still wins, but %s wins in 1", best)
          : naming("?", "misses a win; %s wins in 1", best);
    } else if (before.value() == Value.WIN && kept == Value.UNKNOWN) {
      return naming("", Remark.NOT_PROVED + "; %s " + Words.ofMove(before), best);
    } else if (before.value() == Value.UNKNOWN || kept == Value.UNKNOWN) {
      return Verdict.plain(Remark.NOT_PROVED);
    } else if (kept == Value.LOSS && losesAtOnce(game, played) && !losesAtOnce(game, best)) {
      return naming("", "already lost, but %s avoids a loss in 1", best);
    }
    return Verdict.plain("");
  }

  /** Returns a verdict whose text has {@code %s} for another move. */
  private Verdict<M> naming(String sign, String text, M other) {
    return new Verdict<>(sign, text.formatted(rules.formatMove(other)), Optional.of(other));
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
  private Verdict<M> onRepetition(Solution<M> before) {
    return before.value() == Value.WIN
        ? new Verdict<>("??", "turns a win into a draw by repetition", Optional.empty())
        : Verdict.plain("draws by repetition");
  }

  /** Looks for a move that survives the search which has just refuted the one played. */
  private Verdict<M> onLoss(Game<B, M> game, M played) {
    Analysis<M> analysis = solver.withHistory(game).analyze(game.board());
    if (analysis.solution().value() != Value.UNKNOWN) {
      return byProofs(game, played, analysis.solution(), Value.LOSS);
    }
    M best = analysis.solution().bestMove().orElseThrow();
    if (losesAtOnce(game, played) && !losesAtOnce(game, best)) {
      return naming("?", "allows a loss in 1; %s does not", best);
    }
    for (M other : analysis.guesses().isEmpty() ? List.of(best) : analysis.guesses()) {
      Value value = valueAfter(solver, game, other);
      if (value != Value.LOSS && !other.equals(played)) {
        String known =
            value == Value.UNKNOWN
                ? "is not proved to lose"
                : value == Value.WIN ? "wins" : "holds the draw";
        return naming("?", "is proved to lose; %s " + known, other);
      }
    }
    return Verdict.plain("proved lost, perhaps already before this move");
  }

  /** Returns the value of a move for the player who makes it, given the history of the game. */
  static <B extends Board, M extends Move> Value valueAfter(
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
