package dev.noughts.core.testing;

import static dev.noughts.core.testing.TeachingChecks.requireLine;
import static dev.noughts.core.testing.Trial.require;

import dev.noughts.core.Board;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.function.Supplier;

/** Checks a plug-in's presets and lessons. */
record VariantChecks(Variant variant) {
  private static final int MAX_WIDTH = 79;

  void run() {
    variant.presets().forEach(this::checkPreset);
    variant.lessons().forEach(this::checkLesson);
    Settings usual = Settings.of(variant);
    checkShippedFiles(usual);
    variant.options().stream()
        .filter(Option::isFlag)
        .forEach(flag -> checkShippedFiles(usual.with(flag.name(), "true")));
  }

  private void checkShippedFiles(Settings settings) {
    NotatedRules<?, ?> rules;
    try {
      rules = variant.rules(settings);
    } catch (IllegalArgumentException needsOtherOptions) {
      return;
    }
    new ShippedFileChecks(rules).run();
  }

  private void checkPreset(String name, Settings settings) {
    requireLine("A preset's name", name);
    new ShippedFileChecks(rules(settings, "The preset '" + name + "'")).run();
  }

  private void checkLesson(Lesson lesson) {
    requireLine("A lesson's title", lesson.title());
    String name = "The lesson '" + lesson.title() + "'";
    require(
        lesson.idea().lines().allMatch(line -> line.length() <= MAX_WIDTH),
        "%s has a line of over %s characters",
        name,
        MAX_WIDTH);
    for (Lesson.Exercise exercise : lesson.exercises()) {
      checkPosition(rules(exercise.settings(), name), exercise.position(), name);
    }
  }

  private NotatedRules<?, ?> rules(Settings settings, String owner) {
    require(settings.variant().name().equals(variant.name()), "%s is for another game", owner);
    return readOrFail(owner, () -> variant.rules(settings));
  }

  private static <B extends Board, M extends Move> void checkPosition(
      NotatedRules<B, M> rules, String position, String owner) {
    B board = readOrFail(owner, () -> rules.parseBoard(position));
    Minimax.Solved solved = new Minimax<>(rules).solve(board);
    require(
        rules.outcome(board).isEmpty()
            && (solved == null || solved.score().seenBy(board.toMove()).low() >= 0),
        "%s sets %s, which is finished or lost",
        owner,
        position);
  }

  private static <T> T readOrFail(String owner, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new AssertionError(owner + " is refused: " + e.getMessage(), e);
    }
  }
}
