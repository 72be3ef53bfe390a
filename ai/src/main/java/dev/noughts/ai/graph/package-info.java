/** Every position in reach, and their values by retrograde analysis. */
@NullMarked
package dev.noughts.ai.graph;

import org.jspecify.annotations.NullMarked;
