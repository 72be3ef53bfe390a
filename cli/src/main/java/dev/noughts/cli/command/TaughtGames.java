package dev.noughts.cli.command;

import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.Variant;
import java.util.Iterator;

/** The names of the games that have lessons, for help, completion and advice. */
record TaughtGames(Catalog catalog) implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return catalog.all().stream().filter(TaughtGames::hasLessons).map(Variant::name).iterator();
  }

  private static boolean hasLessons(Variant variant) {
    try {
      return !variant.lessons().isEmpty();
    } catch (Throwable e) {
      return false; // A faulty plug-in must not break the other games.
    }
  }
}
