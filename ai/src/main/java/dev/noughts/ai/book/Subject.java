package dev.noughts.ai.book;

import dev.noughts.core.NotationException;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;

/** The game that a book is about. */
public record Subject(Settings settings, Rules<?, ?> rules) {
  /** Settings that differ may give the same rules, as when one of them spells out a default. */
  public boolean isSameAs(Subject other) {
    return settings.equals(other.settings)
        || (settings.variant().name().equals(other.settings.variant().name())
            && rules.equals(other.rules));
  }

  public void checkIs(Subject wanted) {
    if (!isSameAs(wanted)) {
      throw otherGame(name(), wanted);
    }
  }

  static NotationException otherGame(String found, Subject wanted) {
    return new NotationException("The book is for " + found + ", not for " + wanted.name());
  }

  private String name() {
    StringBuilder name = new StringBuilder(settings.variant().name());
    for (var option : settings.variant().options()) {
      settings.get(option).ifPresent(value -> name.append(" --" + option + " " + value));
    }
    return name.toString();
  }
}
