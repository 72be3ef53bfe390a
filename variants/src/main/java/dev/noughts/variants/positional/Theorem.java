package dev.noughts.variants.positional;

import dev.noughts.variants.lines.LineSet;
import java.util.EnumSet;
import java.util.Set;

/** The theorems that a {@link MakerMakerCursor} can use. Each is argued in its own class. */
public enum Theorem {
  THREAT_SPACE_SEARCH,
  POTENTIAL,
  PAIRING,
  DOMINATION;

  /** Returns the theorems that are true of these lines. */
  public static Set<Theorem> holdingFor(LineSet lines) {
    return lines.hasSpoilers()
        ? EnumSet.of(THREAT_SPACE_SEARCH, POTENTIAL, PAIRING)
        : EnumSet.allOf(Theorem.class);
  }
}
