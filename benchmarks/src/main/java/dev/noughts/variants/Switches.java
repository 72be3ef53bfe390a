package dev.noughts.variants;

import dev.noughts.core.Rules;

/** Lets the benchmarks switch off a technique, which users cannot. */
public final class Switches {
  private Switches() {}

  /** Returns one of our games without the {@link Technique} of that name. */
  public static Rules<?, ?> without(Rules<?, ?> rules, String name) {
    Technique technique = Technique.valueOf(name);
    return rules instanceof Notakto notakto
        ? notakto.without(technique)
        : ((TicTacToe) rules).without(technique);
  }
}
