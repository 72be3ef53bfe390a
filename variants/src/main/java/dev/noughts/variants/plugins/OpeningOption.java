package dev.noughts.variants.plugins;

import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.MarkGame;
import dev.noughts.variants.opening.Pie;
import dev.noughts.variants.opening.Swap2;
import java.util.List;
import java.util.Optional;

/** The option {@code --opening} of the games of five in a row. */
final class OpeningOption {
  private static final String PIE = "pie";
  private static final String SWAP2 = "swap2";

  static final Option<String> OPTION =
      Option.choice(
          "opening",
          "With swap2, one places three stones; the other picks a side. Or pie.",
          List.of(SWAP2, PIE));

  private OpeningOption() {}

  static Settings withSwap2(Settings settings) {
    return settings.with(OPTION.name(), SWAP2);
  }

  static NotatedRules<?, ?> apply(Settings settings, MarkGame game) {
    return switch (settings.get(OPTION).orElse("")) {
      case PIE -> Pie.of(game);
      case SWAP2 -> new Swap2<>(game);
      default -> game;
    };
  }

  static Variant.Summary summary(Settings settings, String title, String rules) {
    return switch (settings.get(OPTION).orElse("")) {
      case PIE ->
          new Variant.Summary(title, rules + " Player 2 may swap sides after the first turn.");
      case SWAP2 ->
          new Variant.Summary(
              title + " with Swap2",
              rules
                  + " Player 1 places three stones; Player 2 picks a side, or adds two and lets Player 1 pick.");
      default -> new Variant.Summary(title, rules);
    };
  }

  /** Returns the settings of a variant's game with an opening rule, if these rules are one. */
  static Optional<Settings> settingsOf(Rules<?, ?> rules, Variant variant) {
    if (rules instanceof Pie<?, ?> pie) {
      return variant.settingsOf(pie.game()).map(it -> it.with(OPTION.name(), PIE));
    }
    return rules instanceof Swap2<?, ?> opened
        ? variant.settingsOf(opened.game()).map(OpeningOption::withSwap2)
        : Optional.empty();
  }
}
