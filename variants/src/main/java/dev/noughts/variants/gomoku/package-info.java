/**
 * Five in a row on a large board: pattern evaluation, its fitted weights, move selection and the
 * VCF search. Uses {@code positional} and {@code lines}.
 */
@NullMarked
package dev.noughts.variants.gomoku;

import org.jspecify.annotations.NullMarked;
