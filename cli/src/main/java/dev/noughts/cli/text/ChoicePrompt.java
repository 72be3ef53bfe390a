package dev.noughts.cli.text;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import dev.noughts.cli.io.Choices;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.Words;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Asks the user to choose from a list. Enter gives the usual choice, and "quit" none. */
record ChoicePrompt(Io io) {
  private static final int NAME_WIDTH = 10;

  /** Returns the name that is chosen, by itself or by its number. */
  Optional<String> choose(String question, Map<String, String> offers, String usual) {
    List<String> names = List.copyOf(offers.keySet());
    int width = String.valueOf(names.size()).length();
    list(
        offers,
        name -> Strings.padStart(String.valueOf(names.indexOf(name) + 1), width, ' ') + "  ");
    return ask(
        question,
        names,
        String.valueOf(names.indexOf(usual) + 1),
        answer ->
            Optional.ofNullable(Ints.tryParse(answer))
                .filter(number -> 1 <= number && number <= names.size())
                .map(number -> names.get(number - 1))
                .or(() -> Choices.find(answer, names.toArray(String[]::new))));
  }

  /** Returns what the answer means, where a number is not a place in the list. */
  Optional<String> chooseByName(
      String question,
      Map<String, String> offers,
      String usual,
      Function<String, Optional<String>> meaning) {
    list(offers, name -> "");
    return ask(question, offers.keySet(), usual, meaning);
  }

  private Optional<String> ask(
      String question,
      Collection<String> names,
      String usual,
      Function<String, Optional<String>> meaning) {
    while (true) {
      String answer = io.ask(question + " [" + usual + "]: ");
      Optional<String> chosen = meaning.apply(answer.isEmpty() ? usual : answer);
      if (chosen.isPresent() || answer.equalsIgnoreCase("quit")) {
        return chosen;
      }
      io.out()
          .println(Io.abridge(Choices.unknown(question.toLowerCase(Locale.ROOT), answer, names)));
    }
  }

  private void list(Map<String, String> offers, UnaryOperator<String> numbering) {
    int nameWidth = offers.keySet().stream().mapToInt(String::length).reduce(NAME_WIDTH, Math::max);
    io.out().println();
    offers.forEach(
        (name, description) -> {
          String head = "  " + numbering.apply(name) + Strings.padEnd(name, nameWidth, ' ') + " ";
          for (String line : Words.wrap(description, Words.WIDTH - head.length())) {
            io.out().println((head + line).stripTrailing());
            head = " ".repeat(head.length());
          }
        });
  }
}
