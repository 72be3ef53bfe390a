/** Opening rules, which wrap a game to make it fairer. */
@NullMarked
package dev.noughts.variants.opening;

import org.jspecify.annotations.NullMarked;
