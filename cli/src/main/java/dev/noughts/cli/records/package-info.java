/**
 * Files that hold a game: ours, and for Gomoku Piskvork's {@code .psq} and SGF. It uses no other
 * package of the command line.
 */
@NullMarked
package dev.noughts.cli.records;

import org.jspecify.annotations.NullMarked;
