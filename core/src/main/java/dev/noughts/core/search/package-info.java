/**
 * What a game may tell the solver, beyond its rules, to be solved faster. All of it is optional.
 */
@NullMarked
package dev.noughts.core.search;

import org.jspecify.annotations.NullMarked;
