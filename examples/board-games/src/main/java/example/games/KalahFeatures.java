package example.games;

import dev.noughts.core.Player;
import dev.noughts.core.search.Features;
import example.games.Kalah.Holes;
import java.util.List;
import java.util.stream.IntStream;

/** What a model sees of Kalah: the seeds in each of a player's holes. */
record KalahFeatures(int pits, int allSeeds) implements Features<Holes> {
  @Override
  public int count() {
    return (pits + 1) * (allSeeds + 1);
  }

  @Override
  public void list(Holes board, Sink into) {
    for (int hole = 0; hole <= pits; hole++) {
      into.add(Player.FIRST, feature(hole, board.counts().get(hole)));
      into.add(Player.SECOND, feature(hole, board.counts().get(pits + 1 + hole)));
    }
  }

  private int feature(int hole, int seeds) {
    return hole * (allSeeds + 1) + Math.min(seeds, allSeeds);
  }

  /** Each seed is a step from the number before, so that near numbers get near weights. */
  @Override
  public List<?> factors(int feature) {
    return IntStream.range(0, feature % (allSeeds + 1)).mapToObj(less -> feature - less).toList();
  }
}
