/** What a book knows, in memory. */
@NullMarked
package dev.noughts.ai.entries;

import org.jspecify.annotations.NullMarked;
