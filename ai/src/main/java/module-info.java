import org.jspecify.annotations.NullMarked;

/** The solver, computer players and matches, for any game. */
@NullMarked
module dev.noughts.ai {
  requires com.google.common;
  requires transitive dev.noughts.core;

  exports dev.noughts.ai;
}
