package dev.noughts.core.testing;

/** A number of steps that a check may still take. Counting them makes every run repeatable. */
final class StepBudget {
  private int left;

  StepBudget(int steps) {
    left = steps;
  }

  void spend(int steps) {
    left -= steps;
  }

  boolean remains() {
    return left > 0;
  }
}
