/**
 * The command line. It has commands and formats that scripts may rely on, but no Java API: a class
 * in a subpackage is public only so that the subpackages above it can use it. {@link
 * dev.noughts.cli.Main} may use them all.
 */
@NullMarked
package dev.noughts.cli;

import org.jspecify.annotations.NullMarked;
