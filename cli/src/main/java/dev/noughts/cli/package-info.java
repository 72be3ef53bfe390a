/** The command line. It has commands and formats that scripts may rely on, but no Java API. */
@NullMarked
package dev.noughts.cli;

import org.jspecify.annotations.NullMarked;
