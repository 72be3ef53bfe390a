/** Runs one call: asks the policy what to do next, does it, and records the result. */
@NullMarked
package dev.noughts.ai.plan;

import org.jspecify.annotations.NullMarked;
