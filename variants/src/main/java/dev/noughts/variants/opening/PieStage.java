package dev.noughts.variants.opening;

import dev.noughts.core.Move;
import dev.noughts.core.Player;
import java.util.List;

/** How far a game with the {@linkplain Pie pie rule} has come. */
public enum PieStage implements Stage {
  /** The first player has not yet finished their first turn. */
  OPENING,
  /** The second player may swap, or play on. */
  OFFERED,
  /** The players have kept their sides. */
  KEPT,
  /** Each player has the other's side. */
  SWAPPED;

  @Override
  public boolean isSettled() {
    return this == KEPT || this == SWAPPED;
  }

  @Override
  public boolean isSwapped() {
    return this == SWAPPED;
  }

  @Override
  public Player toMove(Player side) {
    return isSwapped() ? side.opponent() : side;
  }

  @Override
  public List<Move> choices() {
    return this == OFFERED ? List.of(Pie.SWAP) : List.of();
  }

  @Override
  public boolean allowsGameMoves() {
    return true;
  }

  @Override
  public PieStage afterChoice(Move choice) {
    return SWAPPED;
  }

  @Override
  public PieStage afterGameMove(boolean endedTurn) {
    return this == OFFERED ? KEPT : this == OPENING && endedTurn ? OFFERED : this;
  }
}
