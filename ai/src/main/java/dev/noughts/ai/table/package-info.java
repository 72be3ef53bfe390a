/** The transposition table, and the scores that it holds. */
@NullMarked
package dev.noughts.ai.table;

import org.jspecify.annotations.NullMarked;
