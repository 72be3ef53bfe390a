package dev.noughts.cli.command;

import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.learn.Course;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Coach;
import dev.noughts.cli.session.Computer;
import dev.noughts.core.Lesson;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Learn a game in a few short lessons, with positions to solve.",
    footer = {
      "",
      "Examples:",
      "  noughts learn notakto",
      "  noughts learn tictactoe --lesson 3",
      "  noughts learn notakto --notes"
    })
final class LearnCommand implements IntSupplier {
  private final Io io;
  private final Catalog catalog;

  @Parameters(
      paramLabel = "GAME",
      completionCandidates = TaughtGames.class,
      description = "One of: ${COMPLETION-CANDIDATES}.")
  private String game = "";

  @Option(names = "--lesson", paramLabel = "N", description = "Start at this lesson.")
  private @Nullable Integer lesson;

  @Option(
      names = "--notes",
      description = "Print the text of the lessons, or of --lesson, without exercises.")
  private boolean notes;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes the choice among equal moves repeatable.")
  private long seed = new Random().nextLong();

  LearnCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    Variant variant =
        catalog
            .find(game.strip())
            .orElseThrow(() -> Failure.badInput(Choices.unknown("game", game, catalog.names())));
    List<Lesson> lessons = variant.lessons();
    int first = lesson == null ? 1 : lesson;
    if (lessons.isEmpty()) {
      String taught = String.join(", ", new TaughtGames(catalog));
      throw Failure.badInput(variant.name() + " has no lessons. These have: " + taught);
    } else if (first < 1 || first > lessons.size()) {
      throw Failure.badInput("The lesson must be from 1 to " + lessons.size() + ", not " + first);
    }
    Course course = new Course(io, variant, lessons, new Computer(Coach.TIME, seed));
    if (notes) {
      course.showIdea(first);
      for (int next = first + 1; lesson == null && next <= lessons.size(); next++) {
        io.out().println();
        course.showIdea(next);
      }
    } else {
      course.teachFrom(first);
    }
    return 0;
  }
}
