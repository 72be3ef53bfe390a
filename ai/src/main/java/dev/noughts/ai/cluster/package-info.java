/** The two ends of a solve that is spread over machines. Only the module spark uses them. */
@NullMarked
package dev.noughts.ai.cluster;

import org.jspecify.annotations.NullMarked;
