package dev.noughts.variants.plugins;

import com.google.common.collect.ImmutableMap;
import dev.noughts.core.Lesson;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.teaching.TicTacToeLessons;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Offers {@link TicTacToe} to the command line and to saved games. */
public final class TicTacToeVariant implements Variant {
  private static final Option<Integer> SIZE =
      Rectangle.side("size", "Side of the board, 1 to 20 (default: 3).");
  private static final Option<Boolean> MISERE = Option.flag("misere", "A line loses.");
  private static final Option<Boolean> TORUS = Option.flag("torus", "Lines wrap round both edges.");

  /** Creates the plug-in. */
  public TicTacToeVariant() {}

  @Override
  public String name() {
    return "tictactoe";
  }

  @Override
  public String description() {
    return "X and O take turns; the first to make a line wins.";
  }

  @Override
  public Summary summary(Settings settings) {
    TicTacToe rules = rules(settings);
    return new Summary(
        (rules.isMisere() ? "Misère " : "")
            + "Tic-Tac-Toe"
            + (rules.isTorus() ? " on a torus" : ""),
        "X and O take turns; the first to make a line of %s %s.%s"
            .formatted(
                rules.lineLength(),
                rules.isMisere() ? "loses" : "wins",
                rules.isTorus() ? " Lines wrap round both edges." : ""));
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, Rectangle.ROWS, Rectangle.COLUMNS, Rectangle.LINE, MISERE, TORUS);
  }

  @Override
  public Map<String, Settings> presets() {
    Settings usual = Settings.of(this);
    return ImmutableMap.of(
        "3x3",
        usual,
        "3x3, a line loses",
        usual.with("misere", "true"),
        "4x4",
        usual.with("size", "4"),
        "5x5, lines of 4",
        usual.with("size", "5").with("line", "4"),
        "6x6, lines of 4",
        usual.with("size", "6").with("line", "4"));
  }

  @Override
  public List<Lesson> lessons() {
    return TicTacToeLessons.of(Settings.of(this));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    if (!(rules instanceof TicTacToe game)) {
      return Optional.empty();
    }
    Settings settings =
        new Rectangle(game.rows(), game.columns()).into(Settings.of(this), game.lineLength());
    settings = game.isTorus() ? settings.with("torus", "true") : settings;
    return Optional.of(game.isMisere() ? settings.with("misere", "true") : settings);
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return Rectangle.fit(position, given, SIZE);
  }

  @Override
  public TicTacToe rules(Settings settings) {
    Rectangle board = Rectangle.of(settings, SIZE, 3);
    TicTacToe rules = TicTacToe.of(board.rows(), board.columns(), board.line(settings));
    rules = settings.get(TORUS).orElse(false) ? rules.torus() : rules;
    return settings.get(MISERE).orElse(false) ? rules.misere() : rules;
  }
}
