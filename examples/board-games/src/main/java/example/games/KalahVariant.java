package example.games;

import dev.noughts.core.*;
import java.util.*;

/** Offers {@link Kalah} to the command line. */
public class KalahVariant implements Variant {
  private static final Option<Integer> PITS =
      Option.integer("pits", "Pits on each side, 1 to 9 (default: 6).", 1, 9);
  private static final Option<Integer> SEEDS =
      Option.integer("seeds", "Seeds in each pit, 1 to 12 (default: 4).", 1, 12);

  @Override
  public String name() {
    return "kalah";
  }

  @Override
  public String description() {
    return "Sow seeds round the pits; whoever gathers more in their store wins.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(PITS, SEEDS);
  }

  @Override
  public Kalah rules(Settings settings) {
    return new Kalah(settings.get(PITS).orElse(6), settings.get(SEEDS).orElse(4));
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Kalah game
        ? Optional.of(
            Settings.of(this)
                .with("pits", String.valueOf(game.pits()))
                .with("seeds", String.valueOf(game.seeds())))
        : Optional.empty();
  }
}
