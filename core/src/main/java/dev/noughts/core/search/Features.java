package dev.noughts.core.search;

import dev.noughts.core.Board;
import dev.noughts.core.Player;
import java.util.List;
import java.util.Set;

/**
 * What a learned model sees of a game: numbered facts, such as "a pawn on the sixth rank". Training
 * finds what each is worth, alone and with others. Immutable.
 *
 * <p>A model's file holds only the numbers, so a game that changes their meaning must train again.
 * It may {@linkplain #earlierCounts add features} at the end.
 *
 * @param <B> the game's positions
 */
public interface Features<B extends Board> {
  /** The most features that a game may have. */
  int MAX_COUNT = 1 << 18;

  /**
   * Takes features as they are listed. A model tells the features of the side to move from those of
   * the other side, but not {@link Player#FIRST} from {@link Player#SECOND}. So number each as its
   * owner sees it, and both sides will learn from each other.
   */
  interface Sink {
    /** Counts a feature once more. */
    void add(Player owner, int feature);

    /** Counts a feature once less; only for {@link FeatureCursor#changedFeatures}. */
    void remove(Player owner, int feature);
  }

  /** Returns how many features there are, from 1 to {@link #MAX_COUNT}. They count from 0. */
  int count();

  /**
   * Returns what {@link #count} was before the game added features at the end, by default nothing.
   * A model of such a count still serves. It ignores the new features until it is trained further.
   */
  default Set<Integer> earlierCounts() {
    return Set.of();
  }

  /** Lists the features of an unfinished position. One that holds twice is listed twice. */
  void list(B board, Sink into);

  /**
   * Returns names for what a feature has in common with others, by default none. Features with an
   * equal name share a part of their weights, so that rare ones learn from common ones. Names cost
   * time only in training.
   */
  default List<?> factors(int feature) {
    return List.of();
  }

  /**
   * Returns whether a model of these features suits the game under all its options, as local
   * patterns suit a board of any size. By default a model that ships with a game is used only under
   * the options that it was trained with.
   */
  default boolean servesAllOptions() {
    return false;
  }
}
