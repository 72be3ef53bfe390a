/**
 * The interfaces that define a game, and its saved games and proofs. Start at {@link
 * dev.noughts.core.Rules}.
 */
@NullMarked
package dev.noughts.core;

import org.jspecify.annotations.NullMarked;
