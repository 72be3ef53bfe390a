/**
 * A game in progress, with no terminal and no text for the user. It uses no other package of the
 * command line, only the libraries {@code core} and {@code ai}.
 */
@NullMarked
package dev.noughts.cli.session;

import org.jspecify.annotations.NullMarked;
