package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import java.util.List;

/**
 * The result of a game that ended before the rules ended it.
 *
 * @param outcome who won
 * @param reason how the loser lost; that of a draw is {@link Reason#UNSTATED}
 */
public record Ending(Outcome outcome, Reason reason) {
  /** How a game was lost. */
  public enum Reason {
    RESIGNATION,
    FORFEIT,
    TIME,
    UNSTATED
  }

  /** Refuses a draw with a reason. */
  public Ending {
    checkArgument(outcome != Outcome.DRAW || reason == Reason.UNSTATED, "A draw has no loser");
  }

  /** Returns the ending in which {@code loser} has lost. */
  public static Ending lossOf(Player loser, Reason reason) {
    return new Ending(Outcome.winFor(loser.opponent()), reason);
  }

  /**
   * Reads what {@link #toString} writes, in any letter case and with any separators.
   *
   * @throws NotationException if the text is no ending
   */
  public static Ending parse(String text) {
    for (Outcome outcome : Outcome.values()) {
      for (Reason reason :
          outcome == Outcome.DRAW ? List.of(Reason.UNSTATED) : List.of(Reason.values())) {
        Ending ending = new Ending(outcome, reason);
        if (letters(ending.toString()).equalsIgnoreCase(letters(text))) {
          return ending;
        }
      }
    }
    throw new NotationException(
        "A result is draw, or first-wins or second-wins and perhaps resignation, forfeit or time");
  }

  private static String letters(String text) {
    return text.replaceAll("\\P{L}", "");
  }

  /** Returns the words of a saved game, such as {@code first-wins resignation} or {@code draw}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(outcome + (reason == Reason.UNSTATED ? "" : " " + reason))
        .replace('_', '-');
  }
}
