/** The report of {@code noughts study}, as text, JSON and a page. */
@NullMarked
package dev.noughts.cli.study;

import org.jspecify.annotations.NullMarked;
