package dev.noughts.variants.teaching;

import dev.noughts.core.Lesson;
import dev.noughts.core.Settings;
import java.util.List;
import java.util.function.Function;

/**
 * The Gomoku lessons, from one four to a win by fours. In each exercise the opponent has an attack
 * too, because the solver can refute a slow move quickly only if that move loses by force.
 */
public final class GomokuLessons {
  private GomokuLessons() {}

  /** Takes the settings of the free-style game on 15×15. */
  public static List<Lesson> of(Settings game) {
    Function<String, Lesson.Exercise> move = position -> new Lesson.Exercise(game, position, false);
    Function<String, Lesson.Exercise> play = position -> new Lesson.Exercise(game, position, true);
    return List.of(
        new Lesson(
            "Fours",
            """
            A four is a line that one more mark would make five. It must be blocked at
            once. An open four can be completed at either end, so it cannot be stopped.
            Nor can a double four, which is two fours made by one move.

              O X X X X *      a four: O must take the square marked *
              X X * X X        also a four
              * X X X X *      an open four

            If your opponent has a four, block it. If not, look for an open four of your
            own before you defend against anything slower.
            """,
            List.of(
                move.apply("h8g8h9h7f9g9g10g7h11g6"),
                move.apply("h8h9i9j10i8j8i7i10i5i6j6j11"),
                move.apply("h8i8i9j10g9j9i7j6j8k10h7l11m12l10h10"))),
        new Lesson(
            "Open threes",
            """
            An open three is a line that one more mark would make an open four. Block it
            now, unless you have fours to play: one move later is too late.

              . * X X X * .    an open three: a mark on a * makes an open four
              . X * X X .      also an open three
              O X X X . .      a closed three, which can only become a plain four

            There is more than one square on which to block. Choose one that makes an open
            three of your own, and it is your opponent's turn to defend.
            """,
            List.of(
                move.apply("h8i8i7g9g7i9h7j7h6"),
                move.apply("h8g8h7h9f7g7g6i8h5e8i4j3h6h4i6f6j6k6"))),
        new Lesson(
            "The four-three",
            """
            A four-three is one move that makes a four and an open three. Your opponent
            must block the four, and then the three becomes an open four.

              . . . . . .
              O X X X * .      The * makes a four along the row,
              . . . . X .      and an open three down the column.
              . . . . X .
              . . . . . .

            Look where a closed three crosses a line with two of your marks. It wins even
            against an open three, unless the block gives your opponent a four.
            """,
            List.of(
                move.apply("h8i8h7h9g10i9f9i6i7j7g9j6f10e11e10"),
                move.apply("h8h7i8g8i7i6j5f9e10j6k6h9i10g9i9i11h10j10j8g11g10f10k8l8"),
                play.apply("h8i8h9h7j9i9i7j6h11h10i10k8j11j8g11k7l6"))),
        new Lesson(
            "Winning by fours",
            """
            A four leaves your opponent one move, so you can read a chain of them to its
            end. Each adds a mark that the next can use. You win by fours if the chain ends
            in an open four or a double four, and your opponent's threes come too late.

            Find your closed threes. For each four that one could make, picture the block,
            and ask what your new mark lines up with. Check that the block does not give
            your opponent a four.

            Read the whole chain first: a four that leads nowhere only uses up a three.
            """,
            List.of(
                move.apply("h8g7h7h6i5g6g8i6j6f6e6g5h4g3g4f4i7f5f7"),
                move.apply("h8h9i9g7j8g8g9i10f7k12j11h10i7j6e11f10j10j9k11l12i11h11"),
                play.apply("h8i9i8j8h10h9j9k10g9f10f8i11e7d6e8g8e9e6f7j11g7"))));
  }
}
