package dev.noughts.cli.session;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import java.util.Optional;

/**
 * The opponent to offer a person after a game against a level of the dial.
 *
 * @param up whether the person has won
 * @param side that of the computer in the game that has ended
 */
public record NextLevel(boolean up, Seat seat, Player side) {
  public static Optional<NextLevel> after(Session<?, ?> session) {
    return session
        .game()
        .outcome()
        .flatMap(Outcome::winner)
        .filter(unused -> session.seatsAPerson())
        .flatMap(
            winner -> {
              boolean up = session.seat(winner) == Seat.HUMAN;
              Player side = up ? winner.opponent() : winner;
              return session.seat(side).step(up).map(seat -> new NextLevel(up, seat, side));
            });
  }

  /** Ends the session, and returns its rematch at this level. */
  public <B extends Board, M extends Move> Session<B, M> rematch(Session<B, M> session) {
    Session<B, M> next = session.rematch();
    next.seat(side.opponent(), seat);
    return next;
  }

  /** Returns "up" or "down". */
  public String direction() {
    return up ? "up" : "down";
  }

  /** Returns "up to level 4". */
  public String inWords() {
    return direction() + " to " + seat.inWords();
  }
}
