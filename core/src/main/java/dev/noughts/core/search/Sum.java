package dev.noughts.core.search;

import java.util.List;

/**
 * A position made of independent parts: the players take turns, each move changes one part, and the
 * game ends when no part has a move left.
 *
 * @param parts the parts, in any order
 * @param misere true if the player who makes the last move loses, false if that player wins
 */
public record Sum(List<? extends Part> parts, boolean misere) {
  /** Copies the parts. */
  public Sum {
    parts = List.copyOf(parts);
  }
}
