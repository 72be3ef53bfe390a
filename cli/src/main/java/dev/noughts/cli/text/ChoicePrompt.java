package dev.noughts.cli.text;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Asks the user to choose from a numbered list. */
record ChoicePrompt(Io io) {
  private static final int NAME_WIDTH = 10;

  /** Returns the name that is chosen, {@code usual} for Enter, or nothing if the user quits. */
  Optional<String> choose(String question, Map<String, String> offers, String usual) {
    List<String> names = List.copyOf(offers.keySet());
    list(names, List.copyOf(offers.values()));
    while (true) {
      String answer = io.ask(question + " [" + (names.indexOf(usual) + 1) + "]: ");
      Integer number = Ints.tryParse(answer);
      Optional<String> named = Choices.find(answer, names.toArray(String[]::new));
      if (answer.isEmpty()) {
        return Optional.of(usual);
      } else if (number != null && 1 <= number && number <= names.size()) {
        return Optional.of(names.get(number - 1));
      } else if (named.isPresent() || answer.equalsIgnoreCase("quit")) {
        return named;
      }
      io.out()
          .println(Io.abridge(Choices.unknown(question.toLowerCase(Locale.ROOT), answer, names)));
    }
  }

  private void list(List<String> names, List<String> descriptions) {
    int numberWidth = String.valueOf(names.size()).length();
    int nameWidth = names.stream().mapToInt(String::length).reduce(NAME_WIDTH, Math::max);
    io.out().println();
    for (int i = 0; i < names.size(); i++) {
      String number = Strings.padStart(String.valueOf(i + 1), numberWidth, ' ');
      String name = Strings.padEnd(names.get(i), nameWidth, ' ');
      String head = "  " + number + "  " + name + " ";
      for (String line : Words.wrap(descriptions.get(i), Words.WIDTH - head.length())) {
        io.out().println((head + line).stripTrailing());
        head = " ".repeat(head.length());
      }
    }
  }
}
