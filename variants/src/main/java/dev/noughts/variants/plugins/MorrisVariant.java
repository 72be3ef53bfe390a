package dev.noughts.variants.plugins;

import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.variants.Morris;
import java.util.Optional;

/** Offers {@link Morris} to the command line and to saved games. */
public final class MorrisVariant implements Variant {
  /** Creates the plug-in. */
  public MorrisVariant() {}

  @Override
  public String name() {
    return "morris";
  }

  @Override
  public String description() {
    return "Place three men each, then slide them; a line wins.";
  }

  @Override
  public Summary summary(Settings settings) {
    return new Summary("Three Men's Morris", description());
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Morris ? Optional.of(Settings.of(this)) : Optional.empty();
  }

  @Override
  public Morris rules(Settings settings) {
    return Morris.threeMens();
  }
}
