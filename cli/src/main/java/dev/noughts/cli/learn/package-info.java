/**
 * A game's lessons in the terminal. It may use {@code text} and the packages that {@code text} may
 * use.
 */
@NullMarked
package dev.noughts.cli.learn;

import org.jspecify.annotations.NullMarked;
