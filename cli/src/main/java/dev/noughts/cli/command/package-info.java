/** One class for each command. It may use picocli and every other package of the command line. */
@NullMarked
package dev.noughts.cli.command;

import org.jspecify.annotations.NullMarked;
