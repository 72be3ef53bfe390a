import org.jspecify.annotations.NullMarked;

/** The solver, computer players and matches, for any game. */
@NullMarked
@SuppressWarnings(
    "module") // Spark has no module descriptor, so a test in that module holds it to this list.
module dev.noughts.ai {
  requires com.google.common;
  requires transitive dev.noughts.core;

  exports dev.noughts.ai;
  exports dev.noughts.ai.cluster to
      dev.noughts.spark;
}
