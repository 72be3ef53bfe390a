package dev.noughts.cli.learn;

import dev.noughts.ai.Level;
import dev.noughts.ai.Solution;
import dev.noughts.ai.Solver;
import dev.noughts.ai.Strategy;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.GridText;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.text.Replies;
import dev.noughts.cli.text.Review;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One exercise. The solver checks each move, and plays out the refutation of a wrong one. */
final class Drill<B extends Board, M extends Move> {
  enum Result {
    FLAWLESS,
    SOLVED,
    SKIPPED,
    QUIT
  }

  private static final String HELP = "Type a move, or hint, idea (the lesson again), skip or quit.";

  private final Io io;
  private final NotatedRules<B, M> rules;
  private final boolean toTheEnd;
  private final Solver<B, M> solver;
  private final Strategy<B, M> best;
  private final Player learner;
  private final Value goal;
  private final Set<B> faced = new HashSet<>();
  private Game<B, M> game;
  private boolean helped;
  private boolean refuted;

  Drill(Io io, NotatedRules<B, M> rules, Lesson.Exercise exercise, Computer computer) {
    this.io = io;
    this.rules = rules;
    toTheEnd = exercise.toTheEnd();
    solver = computer.solver(rules);
    best = Level.BEST.strategy(solver, computer.seed());
    game = Game.start(rules, rules.parseBoard(exercise.position()));
    learner = game.board().toMove();
    goal = solve(game).value();
    if (game.outcome().isPresent() || (goal != Value.WIN && goal != Value.DRAW)) {
      throw Failure.of("The exercise " + exercise.position() + " has no answer that can be proved");
    }
  }

  Result run(Runnable showIdea) {
    draw(game.board(), Advice.NONE);
    say(task());
    say(HELP);
    while (true) {
      String answer = ask();
      switch (answer.toLowerCase(Locale.ROOT)) {
        case "quit" -> {
          return Result.QUIT;
        }
        case "skip" -> {
          say(Replies.hint(rules, game.board(), solve(game)));
          return Result.SKIPPED;
        }
        case "hint" -> hint();
        case "idea" -> {
          showIdea.run();
          draw(game.board(), Advice.NONE);
        }
        case "", "help" -> say(HELP);
        default -> {
          if (read(answer).map(this::solves).orElse(false)) {
            return helped ? Result.SOLVED : Result.FLAWLESS;
          }
        }
      }
    }
  }

  /** After a refutation it pauses, so that the next position does not scroll it out of sight. */
  private String ask() {
    if (refuted) {
      refuted = false;
      String answer = io.ask("Enter to try again: ");
      if (!answer.isEmpty()) {
        return answer;
      }
      draw(game.board(), Advice.NONE);
    }
    return io.ask("Enter " + rules.movePrompt() + ": ");
  }

  private String task() {
    String aim = goal == Value.WIN ? "win" : "hold the draw";
    return "You are "
        + Words.of(learner)
        + (toTheEnd
            ? ". Play on, and " + aim + " against the best defence."
            : ". Find a move to " + aim + ".");
  }

  private void hint() {
    helped = true;
    Advice advice = Advice.on(rules, game.board());
    if (!advice.captions().isEmpty()) {
      draw(game.board(), advice);
    }
    advice.notes().forEach(this::say);
    say(Replies.hint(rules, game.board(), solve(game)));
  }

  private Optional<M> read(String answer) {
    try {
      M move = rules.parseMove(game.board(), answer);
      B unused = rules.apply(game.board(), move);
      return Optional.of(move);
    } catch (IllegalArgumentException e) {
      say(Io.abridge("Error: " + e.getMessage()));
      return Optional.empty();
    }
  }

  /** Checks a move, and returns whether it finishes the exercise. */
  private boolean solves(M move) {
    Value kept = Review.valueAfter(solver, game, move);
    if (kept != goal) {
      helped = true;
      refute(move, kept);
      return false;
    }
    say("Right." + Advice.onMove(rules, game.board(), move).map(why -> " " + why).orElse(""));
    if (!toTheEnd) {
      return true;
    }
    faced.add(game.board());
    game = game.play(move);
    defend();
    if (goal == Value.DRAW && faced.contains(game.board())) {
      say("This position has been here before, so the draw is held.");
      return true;
    }
    return game.outcome().isPresent();
  }

  private void defend() {
    while (game.outcome().isEmpty() && game.board().toMove() != learner) {
      M reply = best.chooseInGame(game);
      say(Words.of(game.board().toMove()) + " plays " + rules.formatMove(reply));
      game = game.play(reply);
    }
    draw(game.board(), Advice.NONE);
    game.outcome().map(Words::of).ifPresent(this::say);
  }

  private void refute(M move, Value kept) {
    if (kept == Value.UNKNOWN) {
      say("The solver cannot prove that move in time. Try another.");
      return;
    }
    say(
        "No: "
            + rules.formatMove(move)
            + (kept == Value.LOSS ? " loses" : " only draws")
            + ". Best play from there:");
    Game<B, M> end = narrate(game, move);
    // A drawn game need not end.
    for (Set<B> seen = new HashSet<>(); end.outcome().isEmpty() && seen.add(end.board()); ) {
      end = narrate(end, solve(end).bestMove().orElseThrow());
    }
    draw(end.board(), Advice.NONE);
    say(end.outcome().map(Words::of).orElse("And so on, for ever."));
    refuted = true;
  }

  private Game<B, M> narrate(Game<B, M> from, M move) {
    String mover = from.board().toMove() == learner ? "  you   " : "  they  ";
    say(mover + Advice.onMove(rules, from.board(), move).orElse(rules.formatMove(move)));
    return from.play(move);
  }

  private Solution<M> solve(Game<B, M> played) {
    return solver.withHistory(played).solve(played.board());
  }

  private void draw(B position, Advice advice) {
    GridText.sideBySide(rules, position, advice).forEach(io.out()::println);
  }

  private void say(String text) {
    Words.wrap(text, Words.WIDTH).forEach(io.out()::println);
  }
}
