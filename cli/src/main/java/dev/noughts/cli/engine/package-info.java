/**
 * The Gomocup protocol, both ways: {@link dev.noughts.cli.engine.Brain} answers a manager, and
 * {@link dev.noughts.cli.engine.OutsideEngine} manages another program. It may use {@code session},
 * {@code report}, {@code plugin}, {@code swap2} and {@code io}.
 */
@NullMarked
package dev.noughts.cli.engine;

import org.jspecify.annotations.NullMarked;
