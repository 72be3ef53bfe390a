package dev.noughts.cli.plugin;

import com.google.common.base.Ascii;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of five in a row, as the Gomocup protocol and other programs' files name them. */
public enum FiveRule {
  FREESTYLE(0, "Freestyle", "free.?style"),
  /** Only exactly five win. */
  STANDARD(1, "Standard", "standard"),
  RENJU(4, "Renju", ".*renju.*|rif");

  private static final Option<Boolean> EXACT = Option.flag("exact", "");

  private final int code;
  private final String title;
  private final String spellings;

  FiveRule(int code, String title, String spellings) {
    this.code = code;
    this.title = title;
    this.spellings = code + "|" + spellings;
  }

  /** Returns the rule that has this name or code, or nothing for a rule that we lack. */
  public static Optional<FiveRule> named(String name) {
    return Stream.of(values())
        .filter(it -> Ascii.toLowerCase(name).matches(it.spellings))
        .findFirst();
  }

  /** Returns the rule of a game, or nothing unless that is our own Gomoku or Renju. */
  public static Optional<FiveRule> of(Settings settings) {
    if (!(settings.variant() instanceof CheckedVariant game && game.isFiveInARow())) {
      return Optional.empty();
    }
    return Optional.of(
        game.name().equals("renju")
            ? RENJU
            : settings.get(EXACT).orElse(false) ? STANDARD : FREESTYLE);
  }

  /** Returns the settings of our own game of this rule, even if a plug-in has taken its name. */
  public Settings settings(Catalog catalog, int size) {
    Settings settings =
        Settings.of(catalog.builtIn(this == RENJU ? "renju" : "gomoku"))
            .with("size", String.valueOf(size));
    return this == STANDARD ? settings.with(EXACT.name(), "true") : settings;
  }

  /** Returns the value of {@code INFO rule}. */
  public int code() {
    return code;
  }

  @Override
  public String toString() {
    return title;
  }
}
