package dev.noughts.cli.learn;

import dev.noughts.cli.io.Io;
import dev.noughts.cli.session.Computer;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Lesson;
import dev.noughts.core.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Takes a learner through a game's lessons: for each its idea, and then its exercises. */
public record Course(Io io, Variant game, List<Lesson> lessons, Computer computer) {
  /** Prints the idea of a lesson, counted from 1. */
  public void showIdea(int number) {
    Lesson lesson = lessons.get(number - 1);
    io.out().println("Lesson " + number + " of " + lessons.size() + ": " + lesson.title());
    io.out().println();
    lesson.idea().lines().forEach(io.out()::println);
  }

  /** Teaches from a lesson, counted from 1, to the end or until the learner quits. */
  public void teachFrom(int first) {
    List<Drill.Result> results = new ArrayList<>();
    for (int number = first; number <= lessons.size(); number++) {
      if (!teach(number, results)) {
        io.out().println("To go on: noughts learn " + game.name() + " --lesson " + number);
        return;
      }
    }
    io.out()
        .println(
            "That was the last lesson. You solved %s of %s, %s at the first try and with no hint."
                .formatted(
                    results.size() - Collections.frequency(results, Drill.Result.SKIPPED),
                    results.size(),
                    Collections.frequency(results, Drill.Result.FLAWLESS)));
    io.out()
        .println(
            "Run 'noughts' to play, or 'noughts learn "
                + game.name()
                + " --notes' to read it again.");
  }

  /** Returns false if the learner quits. */
  private boolean teach(int number, List<Drill.Result> results) {
    // The pauses keep a page from scrolling away before it is read.
    if (!results.isEmpty() && !pause("Enter for lesson " + number + ": ")) {
      return false;
    }
    showIdea(number);
    io.out().println();
    if (!pause("Enter to try it: ")) {
      return false;
    }
    List<Lesson.Exercise> exercises = lessons.get(number - 1).exercises();
    for (int i = 0; i < exercises.size(); i++) {
      io.out().println("Exercise " + number + "." + (i + 1));
      Lesson.Exercise exercise = exercises.get(i);
      Drill.Result result =
          new Drill<>(io, GameRecord.start(exercise.settings()), exercise, number, computer)
              .run(() -> showIdea(number));
      if (result == Drill.Result.QUIT) {
        return false;
      }
      results.add(result);
      io.out().println();
    }
    return true;
  }

  private boolean pause(String prompt) {
    boolean goesOn = !io.ask(prompt).equalsIgnoreCase("quit");
    io.out().println();
    return goesOn;
  }
}
