/** The files of books, and the making and checking of their entries. */
@NullMarked
package dev.noughts.ai.book;

import org.jspecify.annotations.NullMarked;
