/**
 * Games of lines: {@link dev.noughts.variants.TicTacToe} and {@link dev.noughts.variants.Notakto}.
 */
@NullMarked
package dev.noughts.variants;

import org.jspecify.annotations.NullMarked;
