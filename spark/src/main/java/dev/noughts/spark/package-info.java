/**
 * Hands positions to Spark's executors, and merges the books that come back. It holds no search.
 */
@NullMarked
package dev.noughts.spark;

import org.jspecify.annotations.NullMarked;
