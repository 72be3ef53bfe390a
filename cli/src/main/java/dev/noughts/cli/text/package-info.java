/**
 * The line and steps dialogues, the menu, and the typed requests that every dialogue answers. It
 * may use {@code report}, {@code session}, {@code plugin} and {@code io}.
 */
@NullMarked
package dev.noughts.cli.text;

import org.jspecify.annotations.NullMarked;
