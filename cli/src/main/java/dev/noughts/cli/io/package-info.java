/**
 * The streams, the environment, and how bad input is refused. It uses no other package of the
 * command line, and knows no game.
 */
@NullMarked
package dev.noughts.cli.io;

import org.jspecify.annotations.NullMarked;
