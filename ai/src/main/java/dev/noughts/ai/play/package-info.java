/** Choosing a move without a proof: principal-variation search and Monte-Carlo tree search. */
@NullMarked
package dev.noughts.ai.play;

import org.jspecify.annotations.NullMarked;
