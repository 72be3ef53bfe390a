/** The conformance kit, for the tests of a game's author. */
@NullMarked
package dev.noughts.core.testing;

import org.jspecify.annotations.NullMarked;
