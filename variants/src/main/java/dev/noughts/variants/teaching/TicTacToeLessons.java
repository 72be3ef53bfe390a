package dev.noughts.variants.teaching;

import dev.noughts.core.Lesson;
import dev.noughts.core.Settings;
import java.util.List;
import java.util.function.Function;

/** How never to lose at Tic-Tac-Toe, and how to win if the opponent slips. */
public final class TicTacToeLessons {
  private TicTacToeLessons() {}

  /** Takes the settings of the 3×3 game. */
  public static List<Lesson> of(Settings game) {
    Function<String, Lesson.Exercise> move = position -> new Lesson.Exercise(game, position, false);
    Function<String, Lesson.Exercise> play = position -> new Lesson.Exercise(game, position, true);
    return List.of(
        new Lesson(
            "Threats and blocks",
            """
            Two marks in a line whose third square is empty are a threat. Before each move,
            ask two questions, in this order: can I complete a line? Must I block one?
            """,
            List.of(move.apply("X.O/.XO/..."), move.apply("X../.O./X.."))),
        new Lesson(
            "Forks",
            """
            One threat is simply blocked. A fork is a move that makes two at once, and only
            one of them can be. Look for an empty square on two lines that each hold one of
            your marks and none of your opponent's.
            """,
            List.of(move.apply("X../.O./O.X"), play.apply("XO./.X./..O"))),
        new Lesson(
            "Stopping a fork",
            """
            If your opponent could fork on just one square, take it. If there are two, that
            is not enough: make a threat instead, and choose one whose block is not a fork.
            """,
            List.of(
                move.apply("X../.O./.X."), move.apply("X../.O./..X"), move.apply("O../.X./..X"))),
        new Lesson(
            "The first moves",
            """
            With best play the game is a tie. Answer a corner with the centre, and the
            centre with a corner: every other answer loses. So open in a corner, where
            seven answers of eight are wrong, and if one comes, make threats until you
            can fork.
            """,
            List.of(
                move.apply(".../.X./..."), play.apply("X../.../..O"), play.apply("X../.../..."))));
  }
}
