package dev.noughts.ai.eval;

import dev.noughts.core.search.MoveList;
import java.util.Optional;

/**
 * Judges the unfinished position of one cursor. Nothing that it says is a proof: it may choose what
 * is searched first, and which move is played when no proof is in reach.
 */
public interface Evaluator {
  /** Returns how good the position looks for the side to move, from -10,000 to 10,000. */
  int value();

  /**
   * Returns whether the value is the log-odds of a win, and cheap enough for every node of a proof.
   */
  default boolean hasOdds() {
    return false;
  }

  /** Lists the moves that good play would consider, by falling prior. */
  void candidateMoves(MoveList into);

  /** Orders the moves of a proof by their priors, if it has any, and keeps them all. */
  void order(MoveList moves);

  /** Returns the first player's {@link Points} from one simulation of Monte-Carlo search. */
  int simulate(Simulation simulation);

  /**
   * Returns the policy, if this evaluator has one. It and {@link #value} then cost as much as
   * hundreds of nodes of search.
   */
  default Optional<PolicyAndValue> policy() {
    return Optional.empty();
  }

  /** Judges a position and its moves in one go. */
  interface PolicyAndValue {
    /** Returns the logit of each of these legal moves of the cursor's position. */
    float[] logits(int[] moves);

    /** Returns the result that the side to move can expect there, from 0 to 1. */
    float expected();
  }

  /** A simulation that has come to a leaf of its tree. */
  interface Simulation {
    /** Finishes the game by chance, and returns the first player's {@link Points}. */
    int playOut();
  }
}
