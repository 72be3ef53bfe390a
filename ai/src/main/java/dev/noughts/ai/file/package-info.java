/** What the files of books and models share: the header that names their game. */
@NullMarked
package dev.noughts.ai.file;

import org.jspecify.annotations.NullMarked;
