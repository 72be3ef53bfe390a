package dev.noughts.variants.plugins;

import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Ultimate;
import java.util.Optional;

/** Offers {@link Ultimate} to the command line and to saved games. */
public final class UltimateVariant implements Variant {
  /** Creates the plug-in. */
  public UltimateVariant() {}

  @Override
  public String name() {
    return "ultimate";
  }

  @Override
  public String description() {
    return "Win three boards in a line; your square picks the next board.";
  }

  @Override
  public Summary summary(Settings settings) {
    return new Summary("Ultimate Tic-Tac-Toe", description());
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Ultimate ? Optional.of(Settings.of(this)) : Optional.empty();
  }

  @Override
  public Ultimate rules(Settings settings) {
    return Ultimate.standard();
  }
}
