/** What a call may spend: time, nodes, memory and threads. */
@NullMarked
package dev.noughts.ai.limits;

import org.jspecify.annotations.NullMarked;
