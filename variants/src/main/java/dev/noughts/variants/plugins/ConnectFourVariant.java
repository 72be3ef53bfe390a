package dev.noughts.variants.plugins;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import dev.noughts.core.Lesson;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.ConnectFour;
import dev.noughts.variants.teaching.ConnectFourLessons;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Offers {@link ConnectFour} to the command line and to saved games. */
public final class ConnectFourVariant implements Variant {
  private static final Option<Integer> ROWS =
      Option.integer("rows", "Rows, 3 to 10 (default: 6).", 3, 10);
  private static final Option<Integer> COLUMNS =
      Option.integer("cols", "Columns, 3 to 10 (default: 7).", 3, 10);
  private static final Option<Integer> LINE =
      Option.integer("line", "Discs in a line, up to the longer side (default: 4).", 1, 10);

  private static final List<String> NUMBERS =
      List.of("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten");

  /** Creates the plug-in. */
  public ConnectFourVariant() {}

  @Override
  public String name() {
    return "connect-four";
  }

  @Override
  public String description() {
    return "Discs fall down the columns; the first to line up four wins.";
  }

  @Override
  public Summary summary(Settings settings) {
    String line = NUMBERS.get(rules(settings).lineLength() - 1);
    return new Summary(
        "Connect " + line,
        "Discs fall down the columns; the first to line up " + Ascii.toLowerCase(line) + " wins.");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(ROWS, COLUMNS, LINE);
  }

  @Override
  public Map<String, Settings> presets() {
    Settings usual = Settings.of(this);
    return ImmutableMap.of(
        "7 wide, 6 high",
        usual,
        "5 wide, 4 high",
        usual.with("cols", "5").with("rows", "4"),
        "6 wide, 5 high",
        usual.with("cols", "6").with("rows", "5"),
        "8 wide, 7 high",
        usual.with("cols", "8").with("rows", "7"));
  }

  @Override
  public List<Lesson> lessons() {
    return ConnectFourLessons.of(Settings.of(this));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof ConnectFour game
        ? Optional.of(new Rectangle(game.rows(), game.columns()).intoSides(Settings.of(this)))
            .map(it -> game.lineLength() == 4 ? it : it.with("line", "" + game.lineLength()))
        : Optional.empty();
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return given.get(ROWS).isEmpty() && given.get(COLUMNS).isEmpty()
        ? Rectangle.shownBy(position).map(it -> it.intoSides(given)).orElse(given)
        : given;
  }

  @Override
  public ConnectFour rules(Settings settings) {
    ConnectFour rules =
        ConnectFour.of(settings.get(ROWS).orElse(6), settings.get(COLUMNS).orElse(7));
    return settings.get(LINE).map(rules::withLine).orElse(rules);
  }
}
