/**
 * The Swap2 opening, as rules that wrap those of five in a row. Its choices are moves, so sessions,
 * saved games, matches and searches need to know nothing of it. It uses no other package of the
 * command line.
 */
@NullMarked
package dev.noughts.cli.swap2;

import org.jspecify.annotations.NullMarked;
