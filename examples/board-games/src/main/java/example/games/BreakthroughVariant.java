package example.games;

import dev.noughts.core.*;
import java.util.*;

/** Offers {@link Breakthrough} to the command line. */
public class BreakthroughVariant implements Variant {
  private static final Option<Integer> SIZE =
      Option.integer("size", "Rows and columns, 4 to 8 (default: 8).", 4, 8);
  private static final Option<Integer> ROWS =
      Option.integer("rows", "Rows, 4 to 8 (default: the size).", 4, 8);
  private static final Option<Integer> COLUMNS =
      Option.integer("columns", "Columns, 2 to 8 (default: the size).", 2, 8);

  @Override
  public String name() {
    return "breakthrough";
  }

  @Override
  public String description() {
    return "Pawns step forward and capture diagonally; the first to reach the far rank wins.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, ROWS, COLUMNS);
  }

  @Override
  public Breakthrough rules(Settings settings) {
    int size = settings.get(SIZE).orElse(8);
    return new Breakthrough(settings.get(ROWS).orElse(size), settings.get(COLUMNS).orElse(size));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Breakthrough game
        ? Optional.of(
            Settings.of(this)
                .with("rows", String.valueOf(game.rows()))
                .with("columns", String.valueOf(game.columns())))
        : Optional.empty();
  }
}
