/**
 * Five in a row on a large board: the patterns on each cell, the features that a model sees in
 * them, forced moves and the VCF search. Uses {@code positional} and {@code lines}.
 */
@NullMarked
package dev.noughts.variants.gomoku;

import org.jspecify.annotations.NullMarked;
