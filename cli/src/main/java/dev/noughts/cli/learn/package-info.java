/**
 * A game's lessons, in which the solver checks the answers. It may use {@code text} and the
 * packages that {@code text} may use.
 */
@NullMarked
package dev.noughts.cli.learn;

import org.jspecify.annotations.NullMarked;
