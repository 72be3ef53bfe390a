package dev.noughts.cli.plugin;

import com.google.common.base.Ascii;
import dev.noughts.ai.StrategyProvider;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Variant;
import dev.noughts.variants.opening.Pie;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * The games and players on offer: those on the class path, those that NOUGHTS_PLUGINS names, and
 * source files from the command line. Threads may share it.
 */
public final class Catalog {
  private final Map<String, CheckedVariant> variants = new LinkedHashMap<>();

  private final Map<String, CheckedPlayer> players = new TreeMap<>();
  private final List<SourceGame> sources = new ArrayList<>();
  private final Map<SourceGame, String> sourceFaults = new LinkedHashMap<>();
  private final Map<String, Integer> edits = new HashMap<>();
  private final ClassLoader classPath;
  private final Io io;

  private Catalog(ClassLoader classPath, Io io) {
    this.classPath = classPath;
    this.io = io;
  }

  /** Finds the games and players, and reports each plug-in that it must skip. */
  public static Catalog load(ClassLoader classPath, Io io) {
    return load(classPath, io, io.environment().getOrDefault("NOUGHTS_PLUGINS", ""));
  }

  /** Does the same with these jars, separated as on a class path, in place of NOUGHTS_PLUGINS. */
  public static Catalog load(ClassLoader classPath, Io io, String jars) {
    Catalog catalog = new Catalog(classPath, io);
    catalog.addAll(classPath, "the class path");
    for (String jar : jars.split(File.pathSeparator, -1)) {
      if (isSource(jar)) {
        catalog.addListedSource(jar);
      } else if (!jar.isBlank()) {
        catalog.addJar(jar);
      }
    }
    return catalog;
  }

  /** Returns the games in the order of their names. */
  public synchronized List<Variant> all() {
    return new TreeMap<>(variants).values().stream().map(Pie::offeredBy).toList();
  }

  /** Returns the games in the order in which they are listed as services, the plug-ins last. */
  public synchronized List<Variant> inMenuOrder() {
    return variants.values().stream()
        .sorted(Comparator.comparing(it -> !it.isBuiltIn()))
        .map(Pie::offeredBy)
        .toList();
  }

  public synchronized Set<String> names() {
    return new TreeSet<>(variants.keySet());
  }

  public synchronized Optional<Variant> find(String name) {
    return Optional.ofNullable(variants.get(name.toLowerCase(Locale.ROOT))).map(Pie::offeredBy);
  }

  public Set<String> playerNames() {
    return players.keySet();
  }

  public Optional<StrategyProvider> findPlayer(String name) {
    return Optional.ofNullable(players.get(name.toLowerCase(Locale.ROOT)));
  }

  /** Returns whether a word of the command line is the path of a game's source. */
  public static boolean isSource(String word) {
    return Ascii.toLowerCase(word).endsWith(".java");
  }

  /** Adds the game of a source file in place of any other of its name, and returns that name. */
  public synchronized String addSource(String path) {
    SourceGame source =
        new SourceGame(
            Failure.unlessRefused("", () -> Path.of(path)),
            classPath,
            ClassCache.in(io.environment()));
    CheckedVariant game = source.load();
    variants.put(game.name(), game);
    sources.add(source);
    edits.put(game.name(), 0);
    return game.name();
  }

  private void addListedSource(String path) {
    Set<String> taken = names();
    try {
      String name = addSource(path);
      if (taken.contains(name)) {
        io.complain("The plug-in " + path + " replaces the game " + name);
      }
    } catch (Failure e) {
      io.complain("Skipping a plug-in in " + path);
      e.tell(io);
    }
  }

  public synchronized List<Path> sourceFiles() {
    return sources.stream().map(SourceGame::file).toList();
  }

  /**
   * Loads each source file that has changed, and returns why any of them does not work as it
   * stands.
   */
  public synchronized String takeUpEdits() {
    for (SourceGame source : sources) {
      try {
        if (source.hasChanged()) {
          CheckedVariant game = source.load();
          variants.put(game.name(), game);
          edits.merge(game.name(), 1, Integer::sum);
          sourceFaults.remove(source);
        }
      } catch (Failure e) {
        sourceFaults.put(source, String.valueOf(e.getMessage()));
      }
    }
    return String.join("\n", sourceFaults.values());
  }

  /**
   * Returns how many edits of a game have been taken up, or nothing unless it comes from a source
   * file.
   */
  public synchronized OptionalInt edits(String name) {
    Integer count = edits.get(name);
    return count == null ? OptionalInt.empty() : OptionalInt.of(count);
  }

  private void addJar(String jar) {
    try {
      // A loader for each jar isolates each plug-in's faults and libraries.
      if (addAll(new PluginLoader(Path.of(jar), classPath), jar) == 0) {
        skip(
            jar,
            "it names no class in META-INF/services/%s or %s"
                .formatted(Variant.class.getName(), StrategyProvider.class.getName()));
      }
    } catch (IOException e) {
      skip(jar, Failure.reason(e));
    } catch (InvalidPathException e) {
      skip(jar, e.getReason());
    }
  }

  /** Adds the games and players that a loader defines itself, and returns how many it offered. */
  private int addAll(ClassLoader loader, String source) {
    return PluginLoader.inContext(
        loader,
        () ->
            addProviders(Variant.class, this::addGame, loader, source)
                + addProviders(StrategyProvider.class, this::addPlayer, loader, source));
  }

  private <S> int addProviders(
      Class<S> service, Consumer<S> adder, ClassLoader loader, String source) {
    Iterator<S> providers = ServiceLoader.load(service, loader).iterator();
    Set<String> faults = new HashSet<>();
    int offered = 0;
    while (true) {
      try {
        if (!providers.hasNext()) {
          return offered + faults.size();
        }
        S provider = providers.next();
        if (provider.getClass().getClassLoader() == loader) {
          add(provider, adder, source);
          offered++;
        }
      } catch (RuntimeException | Error e) {
        String fault = e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause());
        if (!faults.add(fault)) {
          return offered + faults.size(); // The loader cannot get past this one.
        }
        skip(source, fault);
      }
    }
  }

  private <S> void add(S provider, Consumer<S> adder, String source) {
    try {
      adder.accept(provider);
    } catch (Throwable e) { // Other JVM languages throw checked exceptions without declaring them.
      String cause = e instanceof Failure ? e.getMessage() : e.toString();
      skip(source, provider.getClass().getName() + ": " + cause);
    }
  }

  private void addGame(Variant provider) {
    CheckedVariant variant = CheckedVariant.of(provider, provider.getClass().getClassLoader());
    variants.merge(variant.name(), variant, this::keeperOfName);
  }

  private void addPlayer(StrategyProvider provider) {
    CheckedPlayer player = CheckedPlayer.of(provider);
    CheckedPlayer earlier = players.putIfAbsent(player.name(), player);
    if (earlier != null) {
      throw taken(player.name(), earlier.provider());
    } else if (player.replacesABuiltIn()) {
      io.complain(
          "The plug-in %s replaces the built-in player %s"
              .formatted(provider.getClass().getName(), player.name()));
    }
  }

  private static Failure taken(String name, Object owner) {
    return Failure.of("the name '" + name + "' is taken by " + owner.getClass().getName());
  }

  /** A plug-in replaces a built-in game, since it may have had the name first. */
  private CheckedVariant keeperOfName(CheckedVariant earlier, CheckedVariant later) {
    if (earlier.isBuiltIn() == later.isBuiltIn()) {
      throw taken(later.name(), earlier.provider());
    }
    CheckedVariant plugin = earlier.isBuiltIn() ? later : earlier;
    io.complain(
        "The plug-in %s replaces the built-in game %s"
            .formatted(plugin.provider().getClass().getName(), plugin.name()));
    return plugin;
  }

  private void skip(String source, String cause) {
    io.complain("Skipping a plug-in in " + source + ": " + cause);
  }
}
