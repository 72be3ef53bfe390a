package dev.noughts.core;

/** One player's action. Immutable and equal by value. */
public interface Move {}
