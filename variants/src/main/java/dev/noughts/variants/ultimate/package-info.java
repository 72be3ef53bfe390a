/**
 * Ultimate Tic-Tac-Toe on bitboards. Boards and their cells are both numbered 0 to 8 in reading
 * order, a square is {@code 9 * board + cell}, and side 0 is X. Uses no other package of this
 * module.
 */
@NullMarked
package dev.noughts.variants.ultimate;

import org.jspecify.annotations.NullMarked;
