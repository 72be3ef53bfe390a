package dev.noughts.variants.opening;

import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.List;

/** How far an opening rule has come. */
public sealed interface Stage permits PieStage, Swap2Stage {
  /** Returns whether the opening is over. */
  boolean isSettled();

  /** Returns whether the opening has given each player the other's side. */
  boolean isSwapped();

  /** Returns who acts, given the side that is to move in the game itself. */
  Player toMove(Player side);

  /** Returns the opening's own moves that can be made now. */
  List<? extends Move> choices();

  /** Returns whether a move of the game itself can be made now. */
  boolean allowsGameMoves();

  /** Returns the stage after one of the {@link #choices}. */
  Stage afterChoice(Move choice);

  /** Returns the stage after a move of the game itself, which may have ended a side's turn. */
  Stage afterGameMove(boolean endedTurn);
}
