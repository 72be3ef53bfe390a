package example.games;

import dev.noughts.core.*;
import java.util.*;

/** Offers {@link Hex} to the command line. */
public class HexVariant implements Variant {
  private static final Option<Integer> SIZE =
      Option.integer("size", "Rows and columns, 2 to 11 (default: 9).", 2, 11);

  @Override
  public String name() {
    return "hex";
  }

  @Override
  public String description() {
    return "Place stones to join your two edges: X top and bottom, O left and right.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE);
  }

  @Override
  public Hex rules(Settings settings) {
    return new Hex(settings.get(SIZE).orElse(9));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Hex game
        ? Optional.of(Settings.of(this).with("size", String.valueOf(game.size())))
        : Optional.empty();
  }
}
