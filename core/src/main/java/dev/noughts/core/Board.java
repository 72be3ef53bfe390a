package dev.noughts.core;

/**
 * A whole position, however many boards it has: all that decides how the game can go on. Immutable
 * and equal by value.
 */
public interface Board {
  /** Returns whose turn it is, or would be in a finished game. Turns need not alternate. */
  Player toMove();
}
