/**
 * Positional games, in which X and O take turns to mark cells until one completes a line. Holds
 * their cursors, and one class for each theorem that prunes the search. Uses {@code lines}.
 */
@NullMarked
package dev.noughts.variants.positional;

import org.jspecify.annotations.NullMarked;
