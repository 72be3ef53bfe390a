package dev.noughts.variants.plugins;

import com.google.common.collect.ImmutableMap;
import dev.noughts.core.Lesson;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.teaching.GomokuLessons;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Offers {@link Gomoku} to the command line and to saved games. */
public final class GomokuVariant implements Variant {
  static final Option<Integer> SIZE =
      Option.integer("size", "Side of the board, 5 to 20 (default: 15).", 5, 20);
  private static final Option<Boolean> EXACT =
      Option.flag("exact", "Six or more in a row do not win.");

  /** Creates the plug-in. */
  public GomokuVariant() {}

  @Override
  public String name() {
    return "gomoku";
  }

  @Override
  public String description() {
    return "X and O take turns; the first to make five in a row wins.";
  }

  @Override
  public Summary summary(Settings settings) {
    String five = settings.get(EXACT).orElse(false) ? "exactly five" : "five or more";
    return OpeningOption.summary(
        settings, "Gomoku", "X and O take turns; the first to make " + five + " in a row wins.");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, EXACT, OpeningOption.OPTION);
  }

  @Override
  public Map<String, Settings> presets() {
    Settings usual = Settings.of(this);
    return ImmutableMap.of(
        "15x15",
        usual,
        "15x15, exactly five",
        usual.with("exact", "true"),
        "19x19",
        usual.with("size", "19"),
        "9x9",
        usual.with("size", "9"),
        "15x15, Swap2",
        OpeningOption.withSwap2(usual));
  }

  @Override
  public List<Lesson> lessons() {
    return GomokuLessons.of(Settings.of(this));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Gomoku game
        ? Optional.of(
            Settings.of(this).with("size", "" + game.rows()).with("exact", "" + game.isExact()))
        : OpeningOption.settingsOf(rules, this);
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return Rectangle.fitSquare(position.split("@", 2)[0], given, SIZE);
  }

  @Override
  public NotatedRules<?, ?> rules(Settings settings) {
    Gomoku rules = Gomoku.ofSize(settings.get(SIZE).orElse(15));
    return OpeningOption.apply(settings, settings.get(EXACT).orElse(false) ? rules.exact() : rules);
  }
}
