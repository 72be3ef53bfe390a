import org.jspecify.annotations.NullMarked;

/**
 * The vocabulary of two-player games: rules, positions, notation, plug-ins, saved games, proofs.
 */
@NullMarked
@SuppressWarnings("module") // The other modules are built after this one.
module dev.noughts.core {
  requires com.google.common;
  requires static transitive org.jspecify;

  exports dev.noughts.core;
  exports dev.noughts.core.search;
  exports dev.noughts.core.testing;
  exports dev.noughts.core.internal to
      dev.noughts.ai,
      dev.noughts.variants,
      dev.noughts.cli;

  uses dev.noughts.core.Variant;
}
