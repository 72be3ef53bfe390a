/** How the searches see a game: its cursors, what it offers, and the order of its moves. */
@NullMarked
package dev.noughts.ai.game;

import org.jspecify.annotations.NullMarked;
