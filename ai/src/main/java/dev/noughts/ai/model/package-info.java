/** A learned evaluation: its network, its features, its file, and a game seen through it. */
@NullMarked
package dev.noughts.ai.model;

import org.jspecify.annotations.NullMarked;
