package dev.noughts.ai.train;

import dev.noughts.ai.model.GridPlanes;
import dev.noughts.core.Board;

/**
 * A position from the self-play of a convolutional network, with its targets.
 *
 * @param policy the probability of each legal move, in the order of the rules
 * @param expected the result for the side to move, from 0 to 1
 * @param finalOwners the {@linkplain GridPlanes#owners owners} of the squares at the end of the
 *     game
 */
@SuppressWarnings("ArrayRecordComponent") // Many are kept, and none is compared.
record ConvSample<B extends Board>(B board, float[] policy, float expected, byte[] finalOwners) {}
