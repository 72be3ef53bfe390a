/** Learns a model by self-play. */
@NullMarked
package dev.noughts.ai.train;

import org.jspecify.annotations.NullMarked;
