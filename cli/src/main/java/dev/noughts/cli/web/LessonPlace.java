package dev.noughts.cli.web;

import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Saver;
import dev.noughts.cli.session.Session;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Lesson;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One exercise of a game's lessons. Both are counted from 1. */
record LessonPlace(Variant variant, List<Lesson> lessons, int lesson, int exercise) {
  static Optional<LessonPlace> in(Address address, Variant variant, Consumer<String> omitted) {
    List<Lesson> lessons = address.getEscaped("lesson").isEmpty() ? List.of() : variant.lessons();
    return address
        .item("lesson", 1, upTo(lessons.size()), omitted)
        .map(
            lesson -> {
              int exercises = Math.max(1, lessons.get(lesson - 1).exercises().size());
              return new LessonPlace(
                  variant,
                  lessons,
                  lesson,
                  address.item("exercise", 1, upTo(exercises), omitted).orElse(1));
            });
  }

  /** Returns the first exercise of each lesson. */
  static List<LessonPlace> starts(Variant variant, List<Lesson> lessons) {
    return upTo(lessons.size()).stream()
        .map(it -> new LessonPlace(variant, lessons, it, 1))
        .toList();
  }

  private static List<Integer> upTo(int count) {
    return IntStream.rangeClosed(1, count).boxed().toList();
  }

  Lesson content() {
    return lessons.get(lesson - 1);
  }

  /** Returns the exercise, or a free board for a lesson that has none. */
  Session<?, ?> start(Computer computer) {
    if (content().exercises().isEmpty()) {
      return new Session<>(GameRecord.start(Settings.of(variant)), computer, new Saver());
    }
    Lesson.Exercise task = content().exercises().get(exercise - 1);
    return Session.ofExercise(GameRecord.start(task.settings()), task, lesson, computer);
  }

  Optional<LessonPlace> next() {
    return exercise < content().exercises().size()
        ? Optional.of(new LessonPlace(variant, lessons, lesson, exercise + 1))
        : starts(variant, lessons).stream().skip(lesson).findFirst();
  }

  Address address() {
    return Address.of(Settings.of(variant))
        .with("lesson", String.valueOf(lesson))
        .with("exercise", String.valueOf(exercise));
  }
}
