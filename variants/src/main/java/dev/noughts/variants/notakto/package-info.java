/**
 * Notakto's cursors, its oracle, the mirror strategy, and its boards as parts of a disjunctive sum.
 * Uses {@code retrograde} and {@code lines}.
 */
@NullMarked
package dev.noughts.variants.notakto;

import org.jspecify.annotations.NullMarked;
