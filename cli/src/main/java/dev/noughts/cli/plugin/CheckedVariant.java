package dev.noughts.cli.plugin;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.noughts.cli.io.Failure;
import dev.noughts.core.Lesson;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Wraps a variant, whose name, description and options are read once, when it is loaded. Its code
 * runs again only if its game is chosen, so its faults cannot reach another game.
 */
record CheckedVariant(
    Variant provider, ClassLoader loader, String name, String description, List<Option<?>> options)
    implements Variant {
  /** The options that every game needs. Any other option of a command gives way to a game's own. */
  private static final Set<String> RESERVED_OPTIONS =
      Set.of(
          "first",
          "second",
          "position",
          "positions",
          "time",
          "seed",
          "ui",
          "save",
          "threads",
          "no-book",
          "json",
          "games",
          "swap",
          "help",
          "version");

  private static final String BUILT_IN_PACKAGE = "dev.noughts.variants.plugins";

  /**
   * Reads how {@code provider} describes itself, and throws a {@link Failure} if that is invalid.
   */
  static CheckedVariant of(Variant provider, ClassLoader loader) {
    String name = checkName(provider.name());
    String description = requireNonNull(provider.description(), "it has no description");
    List<Option<?>> options = List.copyOf(provider.options());
    Set<String> taken = new HashSet<>(RESERVED_OPTIONS);
    for (Option<?> option : options) {
      require(taken.add(option.name()), "the option --" + option.name() + " is taken");
    }
    return new CheckedVariant(provider, loader, name, description, options);
  }

  static String checkName(String name) {
    require(name.matches("[a-z][a-z0-9-]*"), "its name '" + name + "' is not a lower-case word");
    return name;
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw Failure.of(problem);
    }
  }

  boolean isBuiltIn() {
    return provider.getClass().getPackageName().equals(BUILT_IN_PACKAGE)
        && !(loader instanceof PluginLoader || loader instanceof SourceLoader);
  }

  @Override
  public Map<String, Settings> presets() {
    Map<String, Settings> presets = PluginLoader.inContext(loader, provider::presets);
    return ImmutableMap.copyOf(Maps.transformValues(presets, it -> it.forVariant(this)));
  }

  @Override
  public Summary summary(Settings settings) {
    return PluginLoader.inContext(loader, () -> provider.summary(settings.forVariant(provider)));
  }

  @Override
  public List<Lesson> lessons() {
    return PluginLoader.inContext(loader, provider::lessons).stream()
        .map(
            it ->
                new Lesson(it.title(), it.idea(), it.exercises().stream().map(this::wrap).toList()))
        .toList();
  }

  /** Settings that lead to the bare provider would make rules outside its class loader. */
  private Lesson.Exercise wrap(Lesson.Exercise exercise) {
    return new Lesson.Exercise(
        exercise.settings().forVariant(this), exercise.position(), exercise.toTheEnd());
  }

  /**
   * Also makes the game's class loader the context of this thread, and so of those that it starts,
   * for the rest of the run: the rules may look for their services at any time.
   */
  @Override
  public NotatedRules<?, ?> rules(Settings settings) {
    Thread.currentThread().setContextClassLoader(loader);
    return provider.rules(settings.forVariant(provider));
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    return PluginLoader.inContext(
            loader, () -> provider.settingsToFit(position, given.forVariant(provider)))
        .forVariant(this);
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return provider.settingsOf(rules).map(it -> it.forVariant(this));
  }
}
