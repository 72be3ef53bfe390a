/** Depth-first proof-number search, with its relevance zones. */
@NullMarked
package dev.noughts.ai.dfpn;

import org.jspecify.annotations.NullMarked;
