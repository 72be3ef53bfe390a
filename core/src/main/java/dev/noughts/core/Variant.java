package dev.noughts.core;

import dev.noughts.core.internal.ClassVariant;
import dev.noughts.core.internal.Summaries;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * A game as a plug-in: a name, options, and the rules that they choose.
 *
 * <p>The command line finds variants through {@link ServiceLoader}, so an implementation is public,
 * has a public constructor without arguments, and is listed as a provider of this interface.
 */
public interface Variant {
  /**
   * Returns the variant of a class that implements {@link Rules} and has a constructor with no
   * arguments. Its name is the class's, in lower case with hyphens, and its description is its
   * {@link About}. If it is a record, each {@code int} or {@code boolean} component is an option,
   * whose default that constructor gives. Rules without a notation {@linkplain NotatedRules#of get
   * one}.
   *
   * @throws IllegalArgumentException if the class is not of that kind
   */
  static Variant of(Class<?> rules) {
    return new ClassVariant(rules);
  }

  /** Returns the name that people type: lower-case letters, digits and hyphens, a letter first. */
  String name();

  /** Returns one sentence that says how the game is played. */
  String description();

  /**
   * Returns the game's title, and how it is played under these settings. By default they are made
   * from its name, and from its description with the options that are given.
   */
  default Summary summary(Settings settings) {
    return Summaries.usual(settings);
  }

  /**
   * What a player is told of a game before it starts.
   *
   * @param title such as "Connect Five"
   * @param rules a sentence or two, on one line
   */
  record Summary(String title, String rules) {}

  /** Returns the options that {@link #rules} reads; by default none. */
  default List<Option<?>> options() {
    return List.of();
  }

  /**
   * Returns the usual ways to set the game up, by short names such as "4x4", for a menu to offer in
   * this order. The first should suit a newcomer. By default there are none, and the menu sets no
   * option.
   */
  default Map<String, Settings> presets() {
    return Map.of();
  }

  /** Returns the lessons that teach the game, in order; by default none. */
  default List<Lesson> lessons() {
    return List.of();
  }

  /**
   * Returns settings for which {@link #rules} gives rules equal to these, so that a game of them
   * can be {@linkplain GameRecord#of saved}; or nothing if the rules belong to another game. By
   * default it returns nothing.
   */
  default Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return Optional.empty();
  }

  /**
   * Returns the {@code given} settings, adding the board size of a written position if they set no
   * size. By default, and for text that shows no size, they are returned as they are.
   */
  default Settings settingsToFit(String position, Settings given) {
    return given;
  }

  /**
   * Returns the rules under these settings.
   *
   * @throws IllegalArgumentException if the settings do not go together, saying why
   */
  NotatedRules<?, ?> rules(Settings settings);
}
