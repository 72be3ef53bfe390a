/** Ways to search any game. Start at {@link dev.noughts.ai.Solver}. */
@NullMarked
package dev.noughts.ai;

import org.jspecify.annotations.NullMarked;
