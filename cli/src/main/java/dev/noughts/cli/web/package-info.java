/**
 * The board in the browser. The page draws what {@link dev.noughts.cli.web.GameView} describes and
 * sends back actions; rules, search and the format of the address stay on this side.
 */
@NullMarked
package dev.noughts.cli.web;

import org.jspecify.annotations.NullMarked;
