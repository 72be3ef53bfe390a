/** What a game is. Start at {@link dev.noughts.core.Rules}. */
@NullMarked
package dev.noughts.core;

import org.jspecify.annotations.NullMarked;
