/**
 * Describes a board as shapes, once, for both the browser and SVG files. It may use {@code report}.
 */
@NullMarked
package dev.noughts.cli.drawing;

import org.jspecify.annotations.NullMarked;
