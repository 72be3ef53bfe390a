package dev.noughts.cli.learn;

import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.GridText;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Activity;
import dev.noughts.cli.session.Coach;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.cli.text.Replies;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import java.util.Locale;

/** One exercise, by questions and answers. */
final class Drill<B extends Board, M extends Move> {
  enum Result {
    FLAWLESS,
    SOLVED,
    SKIPPED,
    QUIT
  }

  private static final String HELP = "Type a move, or hint, idea (the lesson again), skip or quit.";

  private final Io io;
  private final Session<B, M> session;
  private final Coach<B, M> coach;
  private boolean helped;
  private boolean refuted;

  Drill(Io io, GameRecord<B, M> blank, Lesson.Exercise exercise, int lesson, Computer computer) {
    this.io = io;
    try {
      session = Session.ofExercise(blank, exercise, lesson, computer);
    } catch (IllegalArgumentException e) {
      throw Failure.of(String.valueOf(e.getMessage()));
    }
    coach = session.coach().orElseThrow();
  }

  Result run(Runnable showIdea) {
    draw(session.board());
    say(coach.task());
    say(HELP);
    while (!coach.isSolved(session.game())) {
      String answer = ask();
      switch (answer.toLowerCase(Locale.ROOT)) {
        case "quit" -> {
          return Result.QUIT;
        }
        case "skip" -> {
          hint();
          return Result.SKIPPED;
        }
        case "hint" -> hint();
        case "idea" -> {
          showIdea.run();
          draw(session.board());
        }
        case "", "help" -> say(HELP);
        default -> attempt(answer);
      }
    }
    return helped ? Result.SOLVED : Result.FLAWLESS;
  }

  /** After a refutation it pauses, so that the next position does not scroll it out of sight. */
  private String ask() {
    if (refuted) {
      refuted = false;
      String answer = io.ask("Enter to try again: ");
      if (!answer.isEmpty()) {
        return answer;
      }
      draw(session.board());
    }
    return io.ask("Enter " + session.rules().movePrompt() + ": ");
  }

  private void hint() {
    helped = true;
    session.hint();
    Replies.hint(session, awaitResult().hint().orElseThrow()).forEach(io.out()::println);
  }

  private void attempt(String answer) {
    try {
      session.play(session.rules().parseMove(session.board(), answer));
    } catch (IllegalArgumentException e) {
      say(Io.abridge("Error: " + e.getMessage()));
      return;
    }
    View<B, M> view = awaitResult();
    Coach.Judgement<B, M> judgement = view.judgement().orElseThrow();
    helped |= !judgement.right();
    say(judgement.text());
    judgement.refutation().ifPresent(this::show);
    while (view.activity() == Activity.MOVING) {
      String defender = Words.of(session.board().toMove());
      view = awaitResult();
      say(defender + " plays " + session.rules().formatMove(view.node().move().orElseThrow()));
    }
    if (judgement.right() && coach.goesToTheEnd()) {
      draw(session.board());
      coach.ending(session.game()).ifPresent(this::say);
    }
  }

  private void show(Coach.Refutation<B, M> refutation) {
    refutation
        .steps()
        .forEach(step -> say((step.byLearner() ? "  you   " : "  they  ") + step.text()));
    draw(refutation.end().board());
    say(refutation.ending());
    refuted = true;
  }

  private View<B, M> awaitResult() {
    return session.awaitResult(unused -> {});
  }

  private void draw(B position) {
    GridText.sideBySide(session.rules(), position, Advice.NONE).forEach(io.out()::println);
  }

  private void say(String text) {
    Words.wrap(text, Words.WIDTH).forEach(io.out()::println);
  }
}
