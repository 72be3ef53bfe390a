/**
 * A residual convolutional network: its weights, kernels and gradients. It knows nothing of games.
 */
@NullMarked
package dev.noughts.ai.network;

import org.jspecify.annotations.NullMarked;
