/**
 * Retrograde analysis of one Notakto board, with one bit for each position. A sweep is one pass
 * over such a table, from the full board back, in memory or on disk. Uses {@code lines}.
 */
@NullMarked
package dev.noughts.variants.retrograde;

import org.jspecify.annotations.NullMarked;
