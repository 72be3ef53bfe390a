/** Games of Gomoku and Renju in other programs' files. */
@NullMarked
package dev.noughts.variants.records;

import org.jspecify.annotations.NullMarked;
