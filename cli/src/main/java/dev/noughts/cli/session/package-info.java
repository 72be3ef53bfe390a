/**
 * A game, an analysis or an exercise in progress. It takes actions and returns what to show, and
 * every front end is built on it. It may use {@code report} for its wording.
 */
@NullMarked
package dev.noughts.cli.session;

import org.jspecify.annotations.NullMarked;
