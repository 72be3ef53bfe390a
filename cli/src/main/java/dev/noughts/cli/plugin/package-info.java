/**
 * Finds the games and players, and isolates each plug-in's faults and libraries from the rest. It
 * may use {@code io}.
 */
@NullMarked
package dev.noughts.cli.plugin;

import org.jspecify.annotations.NullMarked;
