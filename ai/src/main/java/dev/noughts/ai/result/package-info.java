/** What a call has found, before it becomes a result of the API. */
@NullMarked
package dev.noughts.ai.result;

import org.jspecify.annotations.NullMarked;
