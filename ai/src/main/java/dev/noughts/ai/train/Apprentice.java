package dev.noughts.ai.train;

import dev.noughts.ai.model.Trained;
import dev.noughts.core.Board;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One kind of network, as {@link Training} needs it. One thread at a time fits it, while any number
 * play.
 *
 * @param <T> the network as it is kept
 * @param <S> a position to learn from
 */
interface Apprentice<B extends Board, T extends Trained, S> {
  /** Returns the network as it now stands, which has learnt from so many positions. */
  T snapshot(long experience);

  /** Plays one seeded game, and returns its positions. It unwinds if the thread is interrupted. */
  List<S> selfPlay(T players, long seed);

  /** Plays one opening from both seats, and returns the challenger's score from 0 to 1. */
  double pair(T challenger, T holder, long seed);

  /** Returns an opening like those of self-play. */
  B opening(T players, RandomGenerator random);

  /** Returns how many steps to take for each new position. */
  double stepsPerPosition();

  /** Learns from one batch, drawn from these samples. */
  void step(List<S> samples, float rate, RandomGenerator random);

  long bytesOf(S sample);
}
