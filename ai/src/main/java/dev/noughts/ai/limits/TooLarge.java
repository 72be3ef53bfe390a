package dev.noughts.ai.limits;

import java.util.Locale;

/** Says that work which must keep all that it has found has no room for more. */
public final class TooLarge extends RuntimeException {
  public static final String NO_ROOM = "it does not fit in memory";

  private static final long serialVersionUID = 1;

  public TooLarge(String reason) {
    super(reason, null, false, false);
  }

  public static TooLarge needing(long bytes, long budget) {
    return new TooLarge(
        "it needs %s of memory, and the budget is %s".formatted(inWords(bytes), inWords(budget)));
  }

  public static String inWords(long bytes) {
    return bytes < 1e9
        ? String.format(Locale.ROOT, "%.0f MB", Math.ceil(bytes / 1e6))
        : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
  }
}
