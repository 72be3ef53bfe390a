package dev.noughts.cli.command;

import dev.noughts.cli.plugin.Catalog;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Loads the one-file games that a command line names. Nothing else that a command reads is ever
 * compiled.
 */
final class SourceArguments {
  private SourceArguments() {}

  /**
   * Returns the arguments with each game's name in place of its path. Where the command reads a
   * file that names its own game, the path is just dropped.
   */
  static List<String> load(List<String> args, CommandSpec command, Catalog catalog) {
    boolean readsAFile =
        command.positionalParameters().stream().anyMatch(it -> it.paramLabel().equals("FILE"));
    List<String> words = new ArrayList<>(args.subList(0, 1));
    boolean hasGame = false;
    for (int i = 1; i < args.size(); i++) {
      String word = args.get(i);
      OptionSpec option = command.optionsMap().get(args.get(i - 1));
      boolean isValue = option != null && option.arity().min() > 0;
      if (isValue || hasGame || word.startsWith("-") || !Catalog.isSource(word)) {
        hasGame |= !isValue && !readsAFile && catalog.find(word).isPresent();
        words.add(word);
      } else {
        String name = catalog.addSource(word);
        if (!readsAFile || args.get(i - 1).equalsIgnoreCase("--game")) {
          words.add(name);
          hasGame = true;
        }
      }
    }
    return words;
  }
}
