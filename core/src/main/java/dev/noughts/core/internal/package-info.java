/**
 * Code that the library shares with the command line. The module does not export this package, and
 * it may change in any release.
 */
@NullMarked
package dev.noughts.core.internal;

import org.jspecify.annotations.NullMarked;
