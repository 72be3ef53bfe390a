package dev.noughts.variants.opening;

import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.List;

/** How far a Swap2 opening has come. */
public enum Swap2Stage implements Stage {
  FIRST_STONE(0, Player.FIRST, ""),
  SECOND_STONE(1, Player.FIRST, ""),
  THIRD_STONE(2, Player.FIRST, ""),
  FIRST_CHOICE(3, Player.SECOND, ""),
  FOURTH_STONE(3, Player.SECOND, "adding"),
  FIFTH_STONE(4, Player.SECOND, "adding"),
  SECOND_CHOICE(5, Player.FIRST, "choosing"),
  /** The opening is over, and Player 1 is X. */
  KEPT(3, Player.FIRST, "kept"),
  /** The opening is over, and Player 2 is X. */
  SWAPPED(3, Player.SECOND, "swapped");

  /** What follows the stones in a written position, where their number does not tell. */
  final String word;

  private final int stones;

  /** Who acts, or after the opening who is X. */
  private final Player player;

  Swap2Stage(int stones, Player player, String word) {
    this.stones = stones;
    this.player = player;
    this.word = word;
  }

  @Override
  public boolean isSettled() {
    return this == KEPT || this == SWAPPED;
  }

  @Override
  public boolean isSwapped() {
    return this == SWAPPED;
  }

  @Override
  public boolean allowsGameMoves() {
    return choices().isEmpty();
  }

  /** Returns the moves of a stage in which no stone may be placed, and else none. */
  @Override
  public List<Swap2Choice> choices() {
    return switch (this) {
      case FIRST_CHOICE -> List.of(Swap2Choice.values());
      case SECOND_CHOICE -> List.of(Swap2Choice.TAKE_X, Swap2Choice.TAKE_O);
      default -> List.of();
    };
  }

  boolean fits(int count) {
    return isSettled() ? count >= stones : count == stones;
  }

  @Override
  public Player toMove(Player side) {
    return isSettled() && side == Player.SECOND ? player.opponent() : player;
  }

  @Override
  public Swap2Stage afterGameMove(boolean endedTurn) {
    return switch (this) {
      case FIRST_STONE -> SECOND_STONE;
      case SECOND_STONE -> THIRD_STONE;
      case THIRD_STONE -> FIRST_CHOICE;
      case FOURTH_STONE -> FIFTH_STONE;
      case FIFTH_STONE -> SECOND_CHOICE;
      default -> this;
    };
  }

  @Override
  public Swap2Stage afterChoice(Move choice) {
    if (choice == Swap2Choice.ADD_TWO) {
      return FOURTH_STONE;
    }
    return (choice == Swap2Choice.TAKE_X) == (player == Player.FIRST) ? KEPT : SWAPPED;
  }

  String caption() {
    String who = player == Player.FIRST ? "Player 1" : "Player 2";
    return switch (this) {
      case KEPT -> "Player 1 is X, Player 2 is O";
      case SWAPPED -> "Player 1 is O, Player 2 is X";
      case FIRST_CHOICE -> who + ": take X, take O or add two";
      case SECOND_CHOICE -> who + ": take X or take O";
      default ->
          "%s places %s, stone %s of %s"
              .formatted(who, stones % 2 == 0 ? "X" : "O", stones + 1, stones < 3 ? 3 : 5);
    };
  }
}
