/**
 * Proved positions in a file. An opening book, a checkpoint and a cluster's result are all books.
 */
@NullMarked
package dev.noughts.ai.book;

import org.jspecify.annotations.NullMarked;
