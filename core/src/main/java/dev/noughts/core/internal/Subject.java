package dev.noughts.core.internal;

import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;

/** The game that a file is about. */
public record Subject(Settings settings, Rules<?, ?> rules) {
  public static Subject of(GameRecord<?, ?> game) {
    return new Subject(game.settings(), game.rules());
  }

  /** Settings that differ may give the same rules, as when one of them spells out a default. */
  public boolean isSameAs(Subject other) {
    return settings.equals(other.settings)
        || (settings.variant().name().equals(other.settings.variant().name())
            && rules.equals(other.rules));
  }

  /** Refuses a file that is about another game than this. */
  public void expect(FileKind kind, Subject found) {
    if (!isSameAs(found)) {
      throw refusal(kind, found.toString());
    }
  }

  NotationException refusal(FileKind kind, String found) {
    return new NotationException("The " + kind + " is for " + found + ", not for " + this);
  }

  @Override
  public String toString() {
    StringBuilder name = new StringBuilder(settings.variant().name());
    for (var option : settings.variant().options()) {
      settings.get(option).ifPresent(value -> name.append(" --" + option + " " + value));
    }
    return name.toString();
  }
}
