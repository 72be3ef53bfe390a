/** Turns what the solver knows into a proof that others can check. */
@NullMarked
package dev.noughts.ai.certificate;

import org.jspecify.annotations.NullMarked;
