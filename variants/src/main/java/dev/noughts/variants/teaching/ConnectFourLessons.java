package dev.noughts.variants.teaching;

import dev.noughts.core.Lesson;
import dev.noughts.core.Settings;
import java.util.List;
import java.util.function.Function;

/**
 * The Connect Four lessons, from one threat to odd and even rows. The boards are full enough that
 * the solver values every move at once.
 */
public final class ConnectFourLessons {
  private ConnectFourLessons() {}

  /** Takes the settings of the game that is 7 wide and 6 high. */
  public static List<Lesson> of(Settings game) {
    Function<String, Lesson.Exercise> move = position -> new Lesson.Exercise(game, position, false);
    Function<String, Lesson.Exercise> play = position -> new Lesson.Exercise(game, position, true);
    return List.of(
        new Lesson(
            "Threats",
            """
            A threat is an empty square that would complete four of your discs in a line.
            It may lie at an end of the line or in a gap, and diagonals are easy to miss.

              . . . X
              . . X O      X has a threat on the square marked *,
              . * O O      and the next disc in that column lands on it.
              X O X X

            Before each move, ask two questions, in this order: can I complete four? Must
            I block a threat?
            """,
            List.of(move.apply("64425653124444553225"), move.apply("4612454454462265"))),
        new Lesson(
            "Double threats",
            """
            One threat is simply blocked. A double threat wins, because one disc cannot
            stop both. The two may be in different columns, or one above the other: the
            disc that blocks the lower one lets you play the upper.

              different columns      one above the other
                . . . . .                X X X *
                . O O . .                X X X *
                * X X X *                O O O X

            Look for a move that lies on two of your lines, or on one with two open ends.
            """,
            List.of(
                move.apply("23546345224644"),
                move.apply("635464536655"),
                play.apply("44355465473433"))),
        new Lesson(
            "Threats that wait",
            """
            A threat with an empty square under it cannot be played or blocked yet. It
            waits, and whoever plays just under it lets the other side have the square.

              X X X *      If O plays under the *, X completes four.
              O X O .      If X plays there, O blocks, and the threat is gone.

            So stay out from under your opponent's threats, and keep your own waiting
            while you have moves elsewhere.

            Count a threat's height from the bottom row, which is height 1. It is an odd
            threat at height 1, 3 or 5, and an even threat at 2, 4 or 6.
            """,
            List.of(
                move.apply("434454445325355333577117127"),
                move.apply("63324534335454445535277112"))),
        new Lesson(
            "Odd and even rows",
            """
            In the end the other columns fill up, and somebody must play under a waiting
            threat. Six full columns hold 36 discs, an even number, so the last column
            fills as if X began it:

              height   1  2  3  4  5  6
              goes to  X  O  X  O  X  O

            So X wants an odd threat, and O an even one. Make one early, then fill the
            other columns, blocking as you must, until your opponent runs out of moves.

            It is a guide and not a law. A lower threat in the same column comes first,
            and threats in other columns can change the count.
            """,
            List.of(
                move.apply("443244344655333765"),
                move.apply("63345424455345334"),
                play.apply("4463753432644423366357"))));
  }
}
