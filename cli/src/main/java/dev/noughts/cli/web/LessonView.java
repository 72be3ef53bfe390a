package dev.noughts.cli.web;

import com.google.common.base.Splitter;
import dev.noughts.cli.session.Coach;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Lesson;
import dev.noughts.core.Move;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A lesson's idea, and how its exercise stands.
 *
 * @param refutation best play after a wrong move, whose end the board then shows
 * @param next the address of the next exercise
 */
record LessonView(
    String heading,
    List<Paragraph> idea,
    String exercise,
    String task,
    @Nullable Verdict verdict,
    List<Coach.Step> refutation,
    String ending,
    boolean solved,
    @Nullable String next,
    List<Link> lessons,
    int number) {
  /** A table or a diagram keeps its lines, and prose is flowed to the width of the page. */
  record Paragraph(String text, boolean preformatted) {}

  record Verdict(boolean right, String text) {}

  record Link(String title, String address) {}

  static <B extends Board, M extends Move> LessonView of(
      LessonPlace place, Optional<Coach<B, M>> coach, View<B, M> view, SideNames names) {
    Lesson lesson = place.content();
    Optional<Coach.Refutation<B, M>> refutation =
        view.judgement().flatMap(Coach.Judgement::refutation);
    return new LessonView(
        "Lesson %s of %s: %s".formatted(place.lesson(), place.lessons().size(), lesson.title()),
        Splitter.onPattern("\\R\\R+")
            .omitEmptyStrings()
            .splitToStream(lesson.idea())
            .map(
                it ->
                    it.lines().anyMatch(line -> line.startsWith(" "))
                        ? new Paragraph(it, true)
                        : new Paragraph(names.withColours(it), false))
            .toList(),
        coach.isEmpty()
            ? ""
            : "Exercise %s of %s".formatted(place.exercise(), lesson.exercises().size()),
        coach.map(Coach::task).map(names::withPlayers).orElse(""),
        view.judgement()
            .map(it -> new Verdict(it.right(), names.withColours(it.text())))
            .orElse(null),
        refutation.stream()
            .flatMap(it -> it.steps().stream())
            .map(it -> new Coach.Step(it.byLearner(), names.withColours(it.text())))
            .toList(),
        refutation
            .map(Coach.Refutation::ending)
            .or(() -> coach.flatMap(it -> it.ending(view.game())))
            .map(names::withPlayers)
            .orElse(""),
        coach.map(it -> it.isSolved(view.game())).orElse(true),
        place.next().map(it -> it.address().format()).orElse(null),
        links(place.variant(), place.lessons()),
        place.lesson());
  }

  static List<Link> links(Variant variant, List<Lesson> lessons) {
    return LessonPlace.starts(variant, lessons).stream()
        .map(it -> new Link(it.content().title(), it.address().format()))
        .toList();
  }
}
