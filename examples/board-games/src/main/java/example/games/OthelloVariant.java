package example.games;

import dev.noughts.core.*;
import java.util.*;

/** Offers {@link Othello} to the command line. */
public class OthelloVariant implements Variant {
  private static final Option<Integer> SIZE =
      Option.integer("size", "Rows and columns: 4, 6 or 8 (default: 8).", 4, 8);

  @Override
  public String name() {
    return "othello";
  }

  @Override
  public String description() {
    return "Turn the discs that you enclose; whoever has more at the end wins.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE);
  }

  @Override
  public Othello rules(Settings settings) {
    return new Othello(settings.get(SIZE).orElse(8));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Othello game
        ? Optional.of(Settings.of(this).with("size", String.valueOf(game.size())))
        : Optional.empty();
  }
}
