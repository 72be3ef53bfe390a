/**
 * Connect Four's board and cursors. They use only the hooks that are open to any game. Uses {@code
 * positional} and {@code lines}.
 */
@NullMarked
package dev.noughts.variants.connectfour;

import org.jspecify.annotations.NullMarked;
