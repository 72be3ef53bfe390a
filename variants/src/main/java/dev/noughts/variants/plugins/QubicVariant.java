package dev.noughts.variants.plugins;

import com.google.common.collect.ImmutableMap;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Qubic;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Offers {@link Qubic} to the command line and to saved games. */
public final class QubicVariant implements Variant {
  private static final Option<Integer> SIZE =
      Option.integer("size", "Side of the cube, 3 to 7 (default: 4).", 3, 7);
  private static final Option<Boolean> MISERE = Option.flag("misere", "A line loses.");

  /** Creates the plug-in. */
  public QubicVariant() {}

  @Override
  public String name() {
    return "qubic";
  }

  @Override
  public String description() {
    return "Tic-Tac-Toe in a cube; any straight line through it wins.";
  }

  @Override
  public Summary summary(Settings settings) {
    Qubic rules = rules(settings);
    return new Summary(
        rules.isMisere() ? "Misère Qubic" : "Qubic",
        "Tic-Tac-Toe in a cube; any straight line of %s through it %s."
            .formatted(rules.rows(), rules.isMisere() ? "loses" : "wins"));
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, MISERE);
  }

  @Override
  public Map<String, Settings> presets() {
    Settings usual = Settings.of(this);
    return ImmutableMap.of("4x4x4", usual, "3x3x3", usual.with("size", "3"));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Qubic game
        ? Optional.of(Settings.of(this).with("size", "" + game.rows()))
            .map(it -> game.isMisere() ? it.with("misere", "true") : it)
        : Optional.empty();
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return Rectangle.fitSquare(position, given, SIZE);
  }

  @Override
  public Qubic rules(Settings settings) {
    Qubic rules = Qubic.ofSize(settings.get(SIZE).orElse(4));
    return settings.get(MISERE).orElse(false) ? rules.misere() : rules;
  }
}
