/**
 * Explanations of positions and moves, and lessons. Uses {@code notakto}, {@code connectfour},
 * {@code positional} and {@code lines}.
 */
@NullMarked
package dev.noughts.variants.teaching;

import org.jspecify.annotations.NullMarked;
