package dev.noughts.cli.session;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.Hint;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Sets one exercise. The solver checks each move, and plays out the refutation of a wrong one. */
public final class Coach<B extends Board, M extends Move> {
  /** What the coach says of a move. Only a move that is proved wrong has a refutation. */
  public record Judgement<B extends Board, M extends Move>(
      boolean right, String text, Optional<Refutation<B, M>> refutation) {}

  /**
   * Best play from a wrong move on.
   *
   * @param end the game after the last step
   */
  public record Refutation<B extends Board, M extends Move>(
      List<Step> steps, Game<B, M> end, String ending) {}

  /** One move of a refutation, with what it does. */
  public record Step(boolean byLearner, String text) {}

  /** Exercises are solved at once, so this limit only guards against one that is too large. */
  public static final Duration TIME = Duration.ofSeconds(10);

  private final NotatedRules<B, M> rules;
  private final Solver<B, M> solver;
  private final boolean toTheEnd;
  private final int lesson;
  private final Player learner;
  private final Value goal;

  /** Solves the exercise, which by its contract takes no time. */
  Coach(NotatedRules<B, M> rules, Solver<B, M> solver, B start, boolean toTheEnd, int lesson) {
    this.lesson = lesson;
    this.rules = rules;
    this.solver = solver;
    this.toTheEnd = toTheEnd;
    learner = start.toMove();
    goal = solver.solve(start).value();
    checkArgument(
        rules.outcome(start).isEmpty() && (goal == Value.WIN || goal == Value.DRAW),
        "The exercise %s has no answer that can be proved",
        rules.formatBoard(start));
  }

  public String task() {
    String aim = goal == Value.WIN ? "win" : "hold the draw";
    return "You are "
        + Words.of(learner)
        + (toTheEnd
            ? ". Play on, and " + aim + " against the best defence."
            : ". Find a move to " + aim + ".");
  }

  public boolean goesToTheEnd() {
    return toTheEnd;
  }

  /** Returns whether a game of right moves has finished the exercise. */
  public boolean isSolved(Game<B, M> game) {
    return toTheEnd ? game.outcome().isPresent() || holdsTheDraw(game) : !game.moves().isEmpty();
  }

  /** Returns how an exercise that was played to the end has ended. */
  public Optional<String> ending(Game<B, M> game) {
    return game.outcome()
        .map(Words::of)
        .or(
            () ->
                Optional.of("This position has been here before, so the draw is held.")
                    .filter(it -> holdsTheDraw(game)));
  }

  private boolean holdsTheDraw(Game<B, M> game) {
    Game<B, M> earlier = game;
    for (int played = game.moves().size(); played > 0; played--) {
      earlier = earlier.undo();
      if (earlier.board().equals(game.board())) {
        return goal == Value.DRAW && game.board().toMove() == learner;
      }
    }
    return false;
  }

  Judgement<B, M> judge(Game<B, M> game, M move) {
    Value kept = Review.valueAfter(solver, game, move);
    if (kept == goal) {
      String why = Advice.onMove(rules, game.board(), move, lesson).map(it -> " " + it).orElse("");
      return new Judgement<>(true, "Right." + why, Optional.empty());
    } else if (kept == Value.UNKNOWN) {
      return new Judgement<>(
          false, "The solver cannot prove that move in time. Try another.", Optional.empty());
    }
    String fault = rules.formatMove(move) + (kept == Value.LOSS ? " loses" : " only draws");
    return new Judgement<>(
        false, "No: " + fault + ". Best play from there:", Optional.of(refute(game, move)));
  }

  private Refutation<B, M> refute(Game<B, M> game, M wrong) {
    List<Step> steps = new ArrayList<>();
    Game<B, M> end = narrate(game, wrong, steps);
    // A drawn game need not end.
    Set<B> seen = new HashSet<>();
    while (end.outcome().isEmpty()
        && seen.add(end.board())
        && !Thread.currentThread().isInterrupted()) {
      end = narrate(end, solve(end).bestMove().orElseThrow(), steps);
    }
    return new Refutation<>(
        steps, end, end.outcome().map(Words::of).orElse("And so on, for ever."));
  }

  private Game<B, M> narrate(Game<B, M> from, M move, List<Step> steps) {
    String text = Advice.onMove(rules, from.board(), move, lesson).orElse(rules.formatMove(move));
    steps.add(new Step(from.board().toMove() == learner, text));
    return from.play(move);
  }

  /** Returns the move that is being taught, if that is right, or else the solver's. */
  Hint<M> hint(Game<B, M> game) {
    Hint<M> best = Hint.of(solve(game));
    return Advice.recommended(rules, game.board())
        .filter(move -> !move.equals(best.move()) && Review.valueAfter(solver, game, move) == goal)
        .map(move -> new Hint<>(move, goal == Value.WIN ? "wins" : "holds the draw"))
        .orElse(best);
  }

  private Solution<M> solve(Game<B, M> game) {
    return solver.withHistory(game).solve(game.board());
  }
}
