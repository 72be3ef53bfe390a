package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.Rules;

/** All that a model holds. Immutable. */
public sealed interface Trained permits TrainedNnue, TrainedConvNet {
  /** Returns how many positions of self-play it has learnt from. */
  long experience();

  /** Returns whether a game shows what the network was trained on. */
  boolean suits(Rules<?, ?> rules);

  default void checkSuits(Rules<?, ?> rules) {
    checkArgument(suits(rules), "The model was trained on other features than this game has");
  }
}
