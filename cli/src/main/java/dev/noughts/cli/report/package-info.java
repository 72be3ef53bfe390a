/** Boards, results and progress, as text and JSON. It may use {@code io} and Gson. */
@NullMarked
package dev.noughts.cli.report;

import org.jspecify.annotations.NullMarked;
