package dev.noughts.variants.opening;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;

/** The game's own features, each given to the player who stands for its side. */
record Swap2Features<B extends Board>(Features<B> game) implements Features<Swap2.Position<B>> {
  /** Passes features on, for the other player. */
  record Flipped(Sink into) implements Sink {
    @Override
    public void add(Player owner, int feature) {
      into.add(owner.opponent(), feature);
    }

    @Override
    public void remove(Player owner, int feature) {
      into.remove(owner.opponent(), feature);
    }
  }

  @Override
  public int count() {
    return game.count();
  }

  @Override
  public void list(Swap2.Position<B> board, Sink into) {
    game.list(board.stones(), board.isFlipped() ? new Flipped(into) : into);
  }

  @Override
  public boolean servesAllOptions() {
    return game.servesAllOptions();
  }
}
