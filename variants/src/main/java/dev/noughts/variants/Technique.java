package dev.noughts.variants;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Set;

/** What the games tell the solver. Tests and benchmarks switch these off one at a time. */
enum Technique {
  /** Mirror images share a key. */
  SYMMETRY,
  /** Wins by chains of immediate threats, and only the moves that stop such a chain. */
  THREATS,
  /** Erdős and Selfridge's proof that a side cannot make a line. */
  POTENTIAL,
  /** Pairing strategies as proofs that a side cannot make a line. */
  PAIRING,
  /** Cells that are no better than another are not tried. */
  DOMINATION,
  /** Notakto on one board is valued by a sweep, a mirror strategy or the book. */
  ORACLE,
  /** Notakto on several boards is a sum. */
  SUMS;

  static final Set<Technique> ALL = Sets.immutableEnumSet(EnumSet.allOf(Technique.class));

  static Set<Technique> without(Set<Technique> some, Technique unwanted) {
    return Sets.immutableEnumSet(Sets.difference(some, Set.of(unwanted)));
  }
}
