package dev.noughts.cli.command;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.noughts.ai.EndlessGameException;
import dev.noughts.ai.LimitException;
import dev.noughts.ai.Model;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.io.Release;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.Seats;
import dev.noughts.cli.options.TimeLimit;
import dev.noughts.cli.options.Ui;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.text.Menu;
import dev.noughts.core.Option;
import dev.noughts.core.Variant;
import dev.noughts.variants.records.Format;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Builds picocli's model of the commands, only as far as one run needs, and runs it. */
public final class CommandTree {
  @Command(
      name = "noughts",
      mixinStandardHelpOptions = true,
      versionProvider = Version.class,
      description = "Play and solve two-player board games.",
      footer = {
        "",
        "Examples:",
        "  noughts play notakto",
        "  noughts serve",
        "  noughts learn notakto",
        "  noughts solve tictactoe --size 5 --line 4",
        "  noughts analyze tictactoe --position X../.O./...",
        "  noughts play notakto --help"
      })
  private static final class Root {}

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"noughts " + Release.version()};
    }
  }

  /** Lets help and completion name the plug-ins' players and lessons too. */
  private record Factory(Catalog catalog) implements CommandLine.IFactory {
    @Override
    public <K> K create(Class<K> type) throws Exception {
      if (type == Seats.Names.class) {
        return type.cast(new Seats.Names(catalog));
      } else if (type == TaughtGames.class) {
        return type.cast(new TaughtGames(catalog));
      }
      return CommandLine.defaultFactory().create(type);
    }
  }

  private final Io io;
  private final Catalog catalog;
  private final Map<String, IntSupplier> commands = new LinkedHashMap<>();

  public CommandTree(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
    commands.put("play", new PlayCommand(io, catalog));
    commands.put("serve", new ServeCommand(io, catalog));
    commands.put("learn", new LearnCommand(io, catalog));
    commands.put("solve", new SolveCommand(io, catalog));
    commands.put("analyze", new AnalyzeCommand(io, catalog));
    commands.put("verify", new VerifyCommand(io, catalog));
    commands.put("book", new BookCommand(io, catalog));
    commands.put("train", new TrainCommand(io));
    commands.put("check", new CheckCommand(io));
    commands.put("study", new StudyCommand(io));
    commands.put("count", new CountCommand(io));
    commands.put("match", new MatchCommand(io, catalog));
    commands.put("resume", new ResumeCommand(io, catalog));
    commands.put("review", new ReviewCommand(io, catalog));
    commands.put("convert", new ConvertCommand(io, catalog));
    commands.put("engine", new EngineCommand(io));
    commands.put("games", new GamesCommand());
    commands.put("completion", new CompletionCommand());
  }

  /** Adds a command of another module, and returns this tree. */
  public CommandTree with(String name, IntSupplier command) {
    commands.put(name, command);
    return this;
  }

  /** Runs a command, or the menu's choice if there is none, and returns the exit status. */
  public int run(List<String> args) {
    List<String> words = args;
    try {
      if (words.isEmpty() && io.interactive()) {
        words = new Menu(io, catalog).ask().orElse(List.of());
        if (words.isEmpty()) {
          return 0;
        }
      }
      return execute(words);
    } catch (Io.OutputClosed e) {
      throw e;
    } catch (Failure e) {
      e.tell(io);
      return e.status();
    } catch (LimitException e) {
      String cause = String.valueOf(e.getMessage());
      io.complain(cause + (cause.contains("budget") ? "; " + Words.MORE_HEAP : ""));
      return Failure.FAILED;
    } catch (EndlessGameException e) {
      io.complain(String.valueOf(e.getMessage()));
      return Failure.FAILED;
    } catch (Throwable e) {
      io.complain("'" + String.join(" ", words) + "' failed: " + Failure.describe(e));
      return Failure.FAILED;
    }
  }

  private int execute(List<String> args) {
    String first = args.isEmpty() ? "" : args.get(0).toLowerCase(Locale.ROOT);
    if (first.equals("help")) {
      return execute(Stream.concat(args.stream().skip(1), Stream.of("--help")).toList());
    } else if (!args.isEmpty() && !first.startsWith("-") && !commands.containsKey(first)) {
      throw Failure.badInput(Choices.unknown("command", args.get(0), commands.keySet()));
    }
    // Reading the annotations of commands takes most of the start-up time.
    CommandLine root = build(commands.containsKey(first) ? Set.of(first) : commands.keySet());
    CommandLine command = root.getSubcommands().get(first);
    List<String> words =
        command == null ? args : SourceArguments.load(args, command.getCommandSpec(), catalog);
    if (command != null) {
      GameChoice.in(command).ifPresent(game -> game.offerNamedGame(catalog, words));
    }
    try {
      ParseResult parsed = root.parseArgs(words.toArray(String[]::new));
      if (CommandLine.printHelpIfRequested(parsed)) {
        return 0;
      } else if (command == null) {
        root.usage(io.err());
        return Failure.BAD_INPUT;
      }
      return command.<IntSupplier>getCommand().getAsInt();
    } catch (ParameterException e) {
      String name = e.getCommandLine().getCommandSpec().qualifiedName();
      String message = String.valueOf(e.getMessage());
      io.complain(message.replaceFirst("^Invalid value for positional.*?: ", ""));
      UnmatchedArgumentException.printSuggestions(e, io.err());
      io.err().println("Try '" + name + " --help'.");
      return Failure.BAD_INPUT;
    }
  }

  private CommandLine build(Set<String> names) {
    CommandLine root = new CommandLine(new Root());
    for (String name : names) {
      CommandLine command = new CommandLine(commands.get(name), new Factory(catalog));
      command.getCommandSpec().mixinStandardHelpOptions(true).versionProvider(new Version());
      command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
      root.addSubcommand(name, command);
    }
    return root.setOut(io.out())
        .setErr(io.err())
        .setSubcommandsCaseInsensitive(true)
        .setOptionsCaseInsensitive(true)
        .setExpandAtFiles(false)
        .registerConverter(Ui.class, text -> choice("dialogue", text, Ui.values()))
        .registerConverter(Format.class, text -> choice("format", text, Format.values()))
        .registerConverter(Model.Kind.class, text -> choice("network", text, Model.Kind.values()))
        .registerConverter(Duration.class, TimeLimit::parse)
        .registerConverter(long.class, text -> whole(text, Longs::tryParse))
        .registerConverter(int.class, text -> whole(text, Ints::tryParse))
        .registerConverter(Integer.class, text -> whole(text, Ints::tryParse));
  }

  private static <T> T choice(String kind, String text, T[] choices) {
    return Choices.find(text, choices)
        .orElseThrow(
            () -> new TypeConversionException(Choices.unknown(kind, text, List.of(choices))));
  }

  private static <T> T whole(String text, Function<String, @Nullable T> parser) {
    T number = parser.apply(text.strip());
    if (number == null) {
      throw new TypeConversionException("'" + text + "' is not a whole number, or is too large");
    }
    return number;
  }

  @Command(description = "List the games and their options.")
  private final class GamesCommand implements IntSupplier {
    @Override
    public int getAsInt() {
      int width = catalog.names().stream().mapToInt(String::length).max().orElse(0) + 2;
      for (Variant variant : catalog.all()) {
        io.out().println(Strings.padEnd(variant.name(), width, ' ') + variant.description());
        for (Option<?> option : variant.options()) {
          String usage = "--" + option.name() + (option.isFlag() ? "" : " VALUE");
          io.out()
              .println(
                  " ".repeat(width + 2)
                      + Strings.padEnd(usage, 15, ' ')
                      + " "
                      + option.description());
        }
      }
      return 0;
    }
  }

  @Command(
      description = "Print a completion script for bash and zsh.",
      footer = {"", "Example:", "  eval \"$(noughts completion)\""})
  private final class CompletionCommand implements IntSupplier {
    @Override
    public int getAsInt() {
      CommandLine root = build(commands.keySet());
      for (CommandLine command : root.getSubcommands().values()) {
        GameChoice.in(command).ifPresent(game -> game.offer(catalog, catalog.all()));
      }
      io.out().println(AutoComplete.bash("noughts", root));
      return 0;
    }
  }
}
