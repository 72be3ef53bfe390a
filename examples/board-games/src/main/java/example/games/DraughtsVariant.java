package example.games;

import dev.noughts.core.*;
import java.util.*;

/** Offers {@link Draughts} to the command line. */
public class DraughtsVariant implements Variant {

  @Override
  public String name() {
    return "draughts";
  }

  @Override
  public String description() {
    return "English draughts: captures are forced, and a player with no move loses.";
  }

  @Override
  public Draughts rules(Settings settings) {
    return new Draughts();
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Draughts ? Optional.of(Settings.of(this)) : Optional.empty();
  }
}
