package dev.noughts.variants.plugins;

import com.google.common.collect.ImmutableMap;
import dev.noughts.core.Lesson;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Notakto;
import dev.noughts.variants.lines.PositionText;
import dev.noughts.variants.teaching.NotaktoLessons;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Offers {@link Notakto} to the command line and to saved games. */
public final class NotaktoVariant implements Variant {
  private static final Option<Integer> SIZE =
      Rectangle.side("size", "Side of a board, 1 to 20 (default: 4).");
  private static final Option<Integer> BOARDS =
      Option.integer("boards", "Boards, 1 to 32 (default: 1).", 1, 32);

  /** Creates the plug-in. */
  public NotaktoVariant() {}

  @Override
  public String name() {
    return "notakto";
  }

  @Override
  public String description() {
    return "Both play X; a line kills a board; killing the last one loses.";
  }

  @Override
  public Summary summary(Settings settings) {
    Notakto rules = rules(settings);
    String sentence =
        rules.boards() == 1
            ? "Both play X; whoever makes a line of %s loses."
            : "Both play X; a line of %s kills a board; killing the last one loses.";
    return new Summary("Notakto", sentence.formatted(rules.lineLength()));
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, Rectangle.ROWS, Rectangle.COLUMNS, BOARDS, Rectangle.LINE);
  }

  @Override
  public Map<String, Settings> presets() {
    Settings usual = Settings.of(this);
    return ImmutableMap.of(
        "3x3",
        usual.with("size", "3"),
        "three 3x3",
        usual.with("size", "3").with("boards", "3"),
        "five 3x3",
        usual.with("size", "3").with("boards", "5"),
        "4x4",
        usual.with("size", "4"),
        "5x5",
        usual.with("size", "5"),
        "6x6",
        usual.with("size", "6"));
  }

  @Override
  public List<Lesson> lessons() {
    return NotaktoLessons.of(Settings.of(this));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Notakto game
        ? Optional.of(
            new Rectangle(game.rows(), game.columns())
                .into(Settings.of(this), game.lineLength())
                .with("boards", "" + game.boards()))
        : Optional.empty();
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    Settings sized = Rectangle.fit(position, given, SIZE);
    int boards = PositionText.of(position, true).size();
    return boards > 1 && given.get(BOARDS).isEmpty() ? sized.with("boards", "" + boards) : sized;
  }

  @Override
  public Notakto rules(Settings settings) {
    Rectangle board = Rectangle.of(settings, SIZE, 4);
    return Notakto.of(board.rows(), board.columns())
        .withLine(board.line(settings))
        .withBoards(settings.get(BOARDS).orElse(1));
  }
}
