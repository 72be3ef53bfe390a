package dev.noughts.cli.web;

import com.google.common.collect.Lists;
import dev.noughts.cli.session.Remark;
import dev.noughts.cli.session.Standing;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The review of the main line, as far as it has come.
 *
 * @param moves how many the main line has
 * @param course how each position stands, from the start on
 * @param remarks those that mark a mistake, or say more than that a move is not proved
 */
record ReviewView(int moves, List<Point> course, List<Note> remarks) {
  record Point(int node, Standing outlook, String sign) {}

  /**
   * A remark on a move.
   *
   * @param before the node in which the move was made, and in which the better one can be
   */
  record Note(
      int before,
      int number,
      String move,
      String sign,
      String text,
      @Nullable String better,
      List<String> reasons) {}

  static <B extends Board, M extends Move> ReviewView of(
      NotatedRules<B, M> rules,
      View<B, M> view,
      ToIntFunction<MoveNode<B, M>> index,
      SideNames names) {
    List<MoveNode<B, M>> line = view.node().root().line();
    List<Point> course = new ArrayList<>();
    List<Note> notes = new ArrayList<>();
    view.remarks().stream().limit(1).forEach(first -> course.add(new Point(0, first.before(), "")));
    for (Remark<M> remark : view.remarks()) {
      course.add(
          new Point(index.applyAsInt(line.get(remark.number())), remark.after(), remark.sign()));
      if (remark.isNotable()) {
        notes.add(
            new Note(
                index.applyAsInt(line.get(remark.number() - 1)),
                remark.number(),
                remark.move(),
                remark.sign(),
                remark.text(),
                remark.better().map(rules::formatMove).orElse(null),
                Lists.transform(remark.reasons(), names::withColours)));
      }
    }
    return new ReviewView(line.size() - 1, course, notes);
  }

  /** Returns the remark on the next move, if a review is shown and has marked it. */
  static <B extends Board, M extends Move> Optional<Remark<M>> mistakeAhead(View<B, M> view) {
    return view.node()
        .next()
        .filter(view.node().root().line()::contains)
        .flatMap(next -> view.remarks().stream().skip(next.ply() - 1L).findFirst())
        .filter(it -> !it.sign().isEmpty());
  }
}
