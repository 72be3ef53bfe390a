package dev.noughts.variants.teaching;

import com.google.common.base.Joiner;
import dev.noughts.core.Lesson;
import dev.noughts.core.Settings;
import java.util.List;

/**
 * The Notakto lessons, which lead from one 3×3 board to a plan for three, and then to any number.
 *
 * <p>Any winning move is accepted, and some lead where only the algebra explains the win. So the
 * first four lessons play to the end only from positions with no such move, and the whole game on
 * three boards comes last.
 */
public final class NotaktoLessons {
  static final int FIRST_WITH_LETTERS = 5;

  private static final String EMPTY = ".../.../...";
  private static final String DEAD = "XXX/.../...";
  private static final String CENTRE = ".../.X./...";

  private final Settings game;

  private NotaktoLessons(Settings game) {
    this.game = game;
  }

  /** Takes the settings of the game with no option given. */
  public static List<Lesson> of(Settings game) {
    NotaktoLessons lessons = new NotaktoLessons(game.with("size", "3"));
    return List.of(
        lessons.oneBoard(),
        lessons.offCentre(),
        lessons.twoBoards(),
        lessons.threeBoards(),
        lessons.letters(),
        lessons.products());
  }

  private Lesson oneBoard() {
    return new Lesson(
        "The centre and the knight",
        """
        Both players mark X. Three in a line kill a board, and whoever kills the last
        board loses. A square is safe if marking it kills nothing.

        On one board, take the centre. From that lone centre, play the knight's game:
        answer each mark on a safe square that is a knight's move from it, two steps
        one way and one across. Your opponent runs out of safe squares first.

          . X .      The centre and a knight's pair. Just one safe move
          . X .      is left for each player, and yours comes last.
          X . .
        """,
        List.of(move(".X./.X./..."), play(EMPTY)));
  }

  private Lesson offCentre() {
    return new Lesson(
        "A board opened off the centre",
        """
        A first mark off the centre throws the board away. If no other board is alive,
        answer on the opposite square, straight across the centre, and keep doing so.

        If another is alive, this one is as good as dead: never move on it first.
        When your opponent does, kill it. If you cannot, make the triangle:

          X . .      A corner and the two edges far from it. It is as good as
          . . X      dead too: any further mark lets you kill it.
          . X .

        If the triangle is left as the last board, take the corner facing it, opposite
        its own, and after that the last safe square.
        """,
        List.of(
            play("X../.../..."),
            move("X../.../..X", CENTRE),
            move("X../..X/...", CENTRE),
            move(DEAD, "X../..X/.X.")));
  }

  private Lesson twoBoards() {
    return new Lesson(
        "Two boards",
        """
        On two empty boards, move second. Wherever your opponent starts, take the
        centre of the other board.

        You want just one lone centre to play the knight's game on. So when your
        opponent adds a mark to a board with a centre, kill it, as long as another is
        left that is empty or a lone centre. On the last one, play the knight's move.
        """,
        List.of(
            move(EMPTY, ".../.../..X"), move("..X/.X./...", CENTRE), play(CENTRE, "X.X/.X./...")));
  }

  private Lesson threeBoards() {
    return new Lesson(
        "Three boards",
        """
        On three boards, move first and take a centre. That leaves two empty boards.
        From then on, answer by where your opponent has just played:

          on an empty board        take the centre of the other empty one
          on a centre board        kill it if another is empty or a lone
                                   centre; if not, play the knight's move
          on an off-centre board   kill it, or else make the triangle
          killing all but an       play opposite its mark, and opposite each new
            off-centre board       one; on the triangle, opposite its corner

        That is all you need to beat the best player.
        """,
        List.of(
            move(CENTRE, ".X./.X./...", CENTRE),
            move(CENTRE, CENTRE, "X../..X/..."),
            play(DEAD, ".../X.X/...", CENTRE)));
  }

  private Lesson letters() {
    return new Lesson(
        "A letter for every board",
        """
        Every board plays like one of eight. An empty one is c, a dead one 1, and the
        rest are here, turned or flipped. Win by leaving b beside b or beside c.

        """
            + PublishedQuotient.TABLE,
        List.of(move("X.X/.../...", "XX./..X/..."), move("XX./.../...", EMPTY)));
  }

  private Lesson products() {
    return new Lesson(
        "Any position",
        """
        The letters are Plambeck and Whitehead's, and they decide every position. Write
        those of all the boards together, in any order, and shorten them:

          %s

        The side to move loses if this product is a, bb, bc or cc, and otherwise has a
        move that leaves one of those. Three empty boards are ccc = acc, a win; taking
        a centre leaves cccc = accc = aacc = cc.

        Here a hint shows the letters whenever the first four lessons are not enough.
        """
            .formatted(
                Joiner.on("   ").withKeyValueSeparator(" = ").join(PublishedQuotient.RELATIONS)),
        List.of(
            move("X.X/.../...", EMPTY, "X../.../..X"),
            move("XX./..X/...", "X../.X./...", "X../.../..X"),
            play(EMPTY, EMPTY, EMPTY)));
  }

  private Lesson.Exercise move(String... boards) {
    return exercise(boards, /* toTheEnd= */ false);
  }

  private Lesson.Exercise play(String... boards) {
    return exercise(boards, /* toTheEnd= */ true);
  }

  private Lesson.Exercise exercise(String[] boards, boolean toTheEnd) {
    return new Lesson.Exercise(
        game.with("boards", String.valueOf(boards.length)), String.join("+", boards), toTheEnd);
  }
}
