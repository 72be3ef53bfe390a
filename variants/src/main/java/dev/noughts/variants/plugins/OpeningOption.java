package dev.noughts.variants.plugins;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.MarkGame;
import dev.noughts.variants.opening.Pie;
import dev.noughts.variants.opening.Swap2;
import java.util.Optional;

/** The option {@code --opening} of the games of five in a row. */
final class OpeningOption {
  static final Option<String> OPTION =
      Option.text(
          "opening", "With swap2, one places three stones; the other picks a side. Or pie.");

  private static final String PIE = "pie";
  private static final String SWAP2 = "swap2";

  private OpeningOption() {}

  static Settings withSwap2(Settings settings) {
    return settings.with(OPTION.name(), SWAP2);
  }

  static NotatedRules<?, ?> apply(Settings settings, MarkGame game) {
    Optional<String> opening = settings.get(OPTION);
    if (opening.filter(PIE::equalsIgnoreCase).isPresent()) {
      return Pie.of(game);
    }
    checkArgument(
        opening.stream().allMatch(SWAP2::equalsIgnoreCase),
        "opening must be swap2 or pie, not '%s'",
        opening.orElse(""));
    return opening.isPresent() ? new Swap2<>(game) : game;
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
