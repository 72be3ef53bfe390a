package dev.noughts.cli.options;

import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.LineReader;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The GAME argument of a command, and the options that the chosen game declares. */
@Command
public final class GameChoice {
  private static final String OPTION = "--game";

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  private CommandSpec spec;

  private boolean orFile;
  private boolean isOption;
  private Optional<Variant> named = Optional.empty();

  /** Returns an argument that may also be left out, or name a file. */
  public static GameChoice orFile() {
    GameChoice choice = new GameChoice();
    choice.orFile = true;
    return choice;
  }

  /** Returns a game that is named by {@code --game}, if at all. */
  public static GameChoice asOption() {
    GameChoice choice = new GameChoice();
    choice.isOption = true;
    return choice;
  }

  public static Optional<GameChoice> in(CommandLine command) {
    return command.getMixins().values().stream()
        .filter(GameChoice.class::isInstance)
        .map(GameChoice.class::cast)
        .findFirst();
  }

  /** Looks ahead for the game's name, since its options must be known before they are parsed. */
  public void offerNamedGame(Catalog catalog, List<String> args) {
    named =
        IntStream.range(1, args.size())
            .mapToObj(i -> gameAt(catalog, args.get(i - 1), args.get(i)))
            .flatMap(Optional::stream)
            .findFirst();
    named.ifPresent(this::giveWayTo);
    offer(catalog, named.stream().toList());
  }

  private Optional<Variant> gameAt(Catalog catalog, String before, String word) {
    if (!isOption) {
      return catalog.find(word).filter(game -> !takesValue(before, game));
    }
    String given = before.equalsIgnoreCase(OPTION) ? OPTION + "=" + word : word;
    return given.matches("(?i)" + OPTION + "=.*")
        ? catalog.find(given.substring(OPTION.length() + 1))
        : Optional.empty();
  }

  /**
   * Drops each option of the command that has the same name as one of the game's, since a plug-in
   * may have used the name first.
   */
  private void giveWayTo(Variant game) {
    for (Option<?> option : game.options()) {
      Optional.ofNullable(spec.optionsMap().get("--" + option.name())).ifPresent(spec::remove);
    }
  }

  private boolean takesValue(String word, Variant game) {
    OptionSpec option = spec.optionsMap().get(word);
    return option != null
        && option.arity().min() > 0
        && game.options().stream()
            .noneMatch(own -> own.isFlag() && word.equalsIgnoreCase("--" + own.name()));
  }

  /** Adds GAME to the command, with the options of these variants. */
  public void offer(Catalog catalog, Collection<Variant> variants) {
    ITypeConverter<Object> byName =
        name ->
            catalog
                .find(name)
                .orElseThrow(
                    () ->
                        new TypeConversionException(
                            Choices.unknown("game", name, catalog.names())));
    if (isOption) {
      spec.addOption(
          OptionSpec.builder(OPTION)
              .paramLabel("GAME")
              .type(Object.class)
              .converters(byName)
              .completionCandidates(catalog.names())
              .description("The game of a list of moves. Its options may follow.")
              .build());
    } else {
      spec.addPositional(
          PositionalParamSpec.builder()
              .index("0")
              .arity(orFile ? "0..1" : "1")
              .required(!orFile)
              .paramLabel(orFile ? "GAME|FILE" : "GAME")
              .type(Object.class)
              .converters(orFile ? name -> name : byName)
              .completionCandidates(catalog.names())
              .description(
                  variants.size() == 1
                      ? literal(
                          variants.iterator().next().name()
                              + ": "
                              + variants.iterator().next().description())
                      : "A file such as Nim.java, or one of: ${COMPLETION-CANDIDATES}. Name it to see its own options here.")
              .build());
    }
    for (Variant variant : variants) {
      for (Option<?> option : variant.options()) {
        // Not containsKey, which picocli leaves true for an option that was removed.
        if (spec.optionsMap().get("--" + option.name()) == null) {
          spec.addOption(
              OptionSpec.builder("--" + option.name())
                  .type(option.isFlag() ? Boolean.class : String.class)
                  .paramLabel("VALUE")
                  .description(literal(option.description()))
                  .build());
        }
      }
    }
  }

  private static String literal(String text) {
    return text.replace("%", "%%");
  }

  /** Returns a new game of the variant and options that were parsed, sized to fit a position. */
  public GameRecord<?, ?> start(@Nullable String position) {
    Settings settings = Failure.unlessRefused("", this::settings);
    return Failure.unlessRefused(
        "",
        () ->
            GameRecord.start(
                position == null
                    ? settings
                    : settings.variant().settingsToFit(position, settings)));
  }

  /** Returns the argument of {@link #orFile} as it was typed. */
  public Optional<String> word() {
    return Optional.ofNullable(spec.positionalParameters().get(0).getValue());
  }

  /** Returns the settings of {@link #asOption}, if it was given. */
  public Optional<Settings> ifNamed() {
    return named.map(unused -> Failure.unlessRefused("", this::settings));
  }

  public Settings settings() {
    Settings settings =
        Settings.of(
            orFile || isOption
                ? named.orElseThrow()
                : spec.positionalParameters().get(0).getValue());
    for (Option<?> option : settings.variant().options()) {
      Object value = spec.findOption("--" + option.name()).getValue();
      settings = value == null ? settings : settings.with(option.name(), value.toString());
    }
    return settings;
  }

  /** Returns the position that the user gave, or else the initial one. */
  public static <B extends Board> B position(NotatedRules<B, ?> rules, @Nullable String text) {
    return text == null
        ? rules.initialBoard()
        : Failure.unlessRefused(
            "Bad position '" + text + "': ", () -> rules.parseBoard(LineReader.trim(text)));
  }
}
