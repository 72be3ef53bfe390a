package dev.noughts.variants.positional;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.lines.Symmetries;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Adapts a game's own position and move types to the cells and lines that a cursor works with.
 *
 * @param symmetries the symmetries under which the rules do not change
 * @param marks extracts the marks from one of the game's positions
 * @param move returns the game's move for a cell
 */
public record LineView<B extends Board, M extends Move>(
    LineSet lines, Symmetries symmetries, Function<B, Marks> marks, IntFunction<M> move) {}
