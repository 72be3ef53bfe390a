package dev.noughts.variants.positional;

import dev.noughts.variants.lines.LineSet;
import java.util.EnumSet;
import java.util.Set;

/** The theorems that a {@link MakerMakerCursor} can use. Each is argued in its own class. */
public enum Theorem {
  THREAT_SPACE_SEARCH,
  POTENTIAL,
  PAIRING,
  DOMINATION,
  RELEVANCE_ZONES;

  /**
   * Returns the theorems that are true of these lines. Where X is restricted, a threat or a block
   * may be illegal. Only the blocking strategies remain, and those for O alone, who may mark any
   * cell.
   */
  public static Set<Theorem> holdingFor(LineSet lines) {
    if (lines.restrictsCrosses()) {
      return EnumSet.of(POTENTIAL, PAIRING);
    }
    return lines.hasSpoilers()
        ? EnumSet.of(THREAT_SPACE_SEARCH, POTENTIAL, PAIRING)
        : EnumSet.allOf(Theorem.class);
  }
}
