/** How a search judges a position: by the game's estimate, by playouts or by a network. */
@NullMarked
package dev.noughts.ai.eval;

import org.jspecify.annotations.NullMarked;
