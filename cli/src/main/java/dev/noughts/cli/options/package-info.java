/**
 * The commands' options, and the games, players and files that those name. It may use picocli, and
 * every package of the command line except {@code command}.
 */
@NullMarked
package dev.noughts.cli.options;

import org.jspecify.annotations.NullMarked;
