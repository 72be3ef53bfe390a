package dev.noughts.variants.plugins;

import com.google.common.collect.ImmutableMap;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Renju;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Offers {@link Renju} to the command line and to saved games. */
public final class RenjuVariant implements Variant {
  /** Creates the plug-in. */
  public RenjuVariant() {}

  @Override
  public String name() {
    return "renju";
  }

  @Override
  public String description() {
    return "Five in a row, but X may not make two threes, two fours or six.";
  }

  @Override
  public Summary summary(Settings settings) {
    return OpeningOption.summary(settings, "Renju", description());
  }

  @Override
  public List<Option<?>> options() {
    return List.of(GomokuVariant.SIZE, OpeningOption.OPTION);
  }

  @Override
  public Map<String, Settings> presets() {
    return ImmutableMap.of(
        "15x15", Settings.of(this), "15x15, Swap2", OpeningOption.withSwap2(Settings.of(this)));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Renju game
        ? Optional.of(Settings.of(this).with("size", "" + game.rows()))
        : OpeningOption.settingsOf(rules, this);
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return Rectangle.fitSquare(position.split("@", 2)[0], given, GomokuVariant.SIZE);
  }

  @Override
  public NotatedRules<?, ?> rules(Settings settings) {
    return OpeningOption.apply(settings, Renju.ofSize(settings.get(GomokuVariant.SIZE).orElse(15)));
  }
}
