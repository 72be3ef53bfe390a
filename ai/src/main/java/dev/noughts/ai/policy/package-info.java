/** Every decision about time and nodes. It cannot see a position or a value. */
@NullMarked
package dev.noughts.ai.policy;

import org.jspecify.annotations.NullMarked;
