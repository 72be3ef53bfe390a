package dev.noughts.variants.opening;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The game's own features, each given to the player who stands for its side. */
record OpeningFeatures<P extends Board, B extends Board>(Features<B> game, Function<P, B> inner)
    implements Features<P> {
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
  public Set<Integer> earlierCounts() {
    return game.earlierCounts();
  }

  @Override
  public List<?> factors(int feature) {
    return game.factors(feature);
  }

  @Override
  public void list(P board, Sink into) {
    B own = inner.apply(board);
    game.list(own, own.toMove() == board.toMove() ? into : new Flipped(into));
  }

  @Override
  public boolean servesAllOptions() {
    return game.servesAllOptions();
  }
}
