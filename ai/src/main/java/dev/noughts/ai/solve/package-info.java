/** The proof methods: alpha-beta, iterative deepening and the game's oracle. */
@NullMarked
package dev.noughts.ai.solve;

import org.jspecify.annotations.NullMarked;
