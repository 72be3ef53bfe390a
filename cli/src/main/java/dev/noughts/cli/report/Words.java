package dev.noughts.cli.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.Line;
import dev.noughts.ai.Progress;
import dev.noughts.ai.Solution;
import dev.noughts.core.Board;
import dev.noughts.core.Ending;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Value;
import dev.noughts.variants.opening.Swap2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The English wording of players, values and advice. */
public final class Words {
  /** The longest line that fits a usual terminal. */
  public static final int WIDTH = 79;

  public static final String MORE_HEAP = "raise the heap with -Xmx in JAVA_OPTS";

  private Words() {}

  public static String lines(int count) {
    return String.format(Locale.ROOT, "%,d line%s", count, count == 1 ? "" : "s");
  }

  public static String entries(int count) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "entry" : "entries");
  }

  /** Returns the game as it is named on the command line. */
  public static String game(Settings settings) {
    return (settings.variant().name() + " " + String.join(" ", options(settings))).strip();
  }

  /** Returns what is proved of the moves so far: "no win: 3 5; loss: 1". */
  static String settled(NotatedRules<?, ?> rules, Map<Move, Set<Value>> values) {
    return values.keySet().stream()
        .collect(groupingBy(values::get, LinkedHashMap::new, mapping(notation(rules), toList())))
        .entrySet()
        .stream()
        .map(it -> inWords(it.getKey()) + ": " + String.join(" ", it.getValue()))
        .collect(joining("; "));
  }

  private static String inWords(Set<Value> possible) {
    return possible.size() == 1
        ? of(possible.iterator().next())
        : possible.contains(Value.WIN) ? "no loss" : "no win";
  }

  public static String of(Player player) {
    return player == Player.FIRST ? "Player 1" : "Player 2";
  }

  public static String of(Value value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** Returns "Player 1 wins!" or "Tie!". */
  public static String of(Outcome outcome) {
    return outcome.winner().map(winner -> of(winner) + " wins!").orElse("Tie!");
  }

  /** Returns "Player 2 resigns. Player 1 wins!". */
  public static String of(Ending ending) {
    String loser = ending.outcome().winner().map(winner -> of(winner.opponent())).orElse("");
    String why =
        switch (ending.reason()) {
          case RESIGNATION -> loser + " resigns. ";
          case FORFEIT -> loser + " forfeits. ";
          case TIME -> loser + " runs out of time. ";
          case UNSTATED -> "The record ends here. ";
        };
    return why + of(ending.outcome());
  }

  /**
   * Returns what to add to the name of the player to move, if an opening has dealt out the sides: "
   * (X)".
   */
  public static String noteOnSide(Board board) {
    return board instanceof Swap2.Position<?> position && position.stage().choices().isEmpty()
        ? (position.stones().toMove() == Player.FIRST ? " (X)" : " (O)")
        : "";
  }

  /** Returns the options that give these settings on the command line. */
  public static List<String> options(Settings settings) {
    List<String> words = new ArrayList<>();
    for (Option<?> option : settings.variant().options()) {
      String name = "--" + option.name();
      settings
          .get(option)
          .map(Object::toString)
          .map(
              value ->
                  option.isFlag()
                      ? List.of(value.equals("true") ? name : name + "=false")
                      : List.of(name, value))
          .ifPresent(words::addAll);
    }
    return words;
  }

  /** Says why a game is over, if its board does not show that. */
  public static <B extends Board> Optional<String> ofRepetition(Game<B, ?> game) {
    return game.outcome().isPresent() && game.rules().outcome(game.board()).isEmpty()
        ? Optional.of("This position has appeared three times.")
        : Optional.empty();
  }

  /** Returns how a position stands: "Player 1 to move: win in 5". */
  public static <B extends Board> String verdict(Rules<B, ?> rules, B board, Solution<?> solution) {
    String value = solution.value() == Value.UNKNOWN ? "not proved" : of(solution.value());
    return rules
        .outcome(board)
        .map(outcome -> "The game is over: " + of(outcome))
        .orElse(of(board.toMove()) + " to move: " + value + distance(solution));
  }

  private static String distance(Solution<?> solution) {
    return solution.plies().isPresent() ? " in " + solution.plies().getAsInt() : "";
  }

  /** Returns the lead at the end of best play: "Margin: +6 for Player 1". */
  public static String margin(Board board, Solution<?> solution) {
    if (solution.margin().isEmpty()) {
      return "Margin: not proved";
    }
    int lead = solution.margin().getAsInt();
    return "Margin: " + (lead == 0 ? "0" : signed(lead) + " for " + of(board.toMove()));
  }

  private static String signed(int number) {
    return (number > 0 ? "+" : "") + number;
  }

  /** Returns how to write the moves in the progress reports of a solver for {@code rules}. */
  @SuppressWarnings("unchecked") // Such a report holds only moves of these rules.
  public static <M extends Move> Function<Move, String> notation(NotatedRules<?, M> rules) {
    return move -> rules.formatMove((M) move);
  }

  /** Returns what a move does: "wins in 5", "loses by 2", "holds the draw", "not proved". */
  public static String ofMove(Solution<?> solution) {
    String extent =
        solution.margin().isPresent()
            ? " by " + Math.abs(solution.margin().getAsInt())
            : distance(solution);
    return switch (solution.value()) {
      case WIN -> "wins" + extent;
      case DRAW -> "holds the draw";
      case LOSS -> "loses" + extent;
      case UNKNOWN -> "not proved";
    };
  }

  /**
   * Returns what to write on a square for the best of the moves that go through it: W5, L4, D, W+6
   * for a margin, or ?1 for the first guess. A move that is neither proved nor one of the guesses
   * gets no label.
   */
  public static <M extends Move> Optional<String> label(Analysis<M> analysis, List<M> moves) {
    return moves.stream()
        .max(
            Comparator.comparingInt((M move) -> merit(requireNonNull(analysis.moves().get(move))))
                .thenComparingInt(move -> Lists.reverse(guesses(analysis)).indexOf(move)))
        .flatMap(move -> label(analysis, move));
  }

  static <M extends Move> Optional<String> label(Analysis<M> analysis, M move) {
    Solution<M> solution = requireNonNull(analysis.moves().get(move));
    if (solution.value() == Value.UNKNOWN) {
      int rank = guesses(analysis).indexOf(move) + 1;
      return rank == 0 ? Optional.empty() : Optional.of("?" + rank);
    }
    String letter = solution.value().name().substring(0, 1);
    if (solution.margin().orElse(0) != 0) {
      return Optional.of(letter + signed(solution.margin().getAsInt()));
    }
    return Optional.of(letter + (solution.plies().isPresent() ? solution.plies().getAsInt() : ""));
  }

  /** Returns the moves that are numbered as guesses, in the order of the lines that they start. */
  private static <M extends Move> List<M> guesses(Analysis<M> analysis) {
    List<Line<M>> lines =
        analysis.solution().value() == Value.UNKNOWN ? analysis.lines() : List.of();
    return lines.stream()
        .filter(line -> line.value() == Value.UNKNOWN)
        .map(line -> line.moves().get(0))
        .toList();
  }

  /** An unproved move may still win, so it ranks above a proved draw or loss. */
  private static int merit(Solution<?> solution) {
    int far = Short.MAX_VALUE;
    return switch (solution.value()) {
      case WIN -> 2 + far - solution.plies().orElse(far);
      case UNKNOWN -> 1;
      case DRAW -> 0;
      case LOSS -> solution.plies().orElse(far) - far - 1;
    };
  }

  /** Returns what the {@linkplain #label labels} of an analysis mean. */
  public static String legend(Analysis<?> analysis) {
    List<? extends Solution<?>> proved =
        analysis.moves().values().stream().filter(it -> it.value() != Value.UNKNOWN).toList();
    if (proved.isEmpty() && !analysis.moves().isEmpty()) {
      return "No move is proved.";
    }
    boolean margins = proved.stream().anyMatch(it -> it.margin().isPresent());
    List<? extends Solution<?>> decisive =
        proved.stream().filter(it -> it.value() != Value.DRAW && it.margin().isEmpty()).toList();
    boolean distances = decisive.stream().anyMatch(it -> it.plies().isPresent());
    boolean bare = decisive.stream().anyMatch(it -> it.plies().isEmpty());
    String numbers =
        margins
            ? "; a number with a sign is the final margin."
                + (distances ? " A number without one counts the moves to the end." : "")
            : bare && !distances ? "." : "; a number counts the moves to the end.";
    return "W wins, D draws, L loses"
        + numbers
        + (bare && (margins || distances)
            ? " A letter alone means that only the value is proved."
            : "")
        + (proved.size() < analysis.moves().size() ? " The other moves are not proved." : "");
  }

  /** Breaks text at spaces into lines of at most {@code width}, as far as its words allow. */
  public static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    String rest = text;
    while (rest.length() > width && rest.lastIndexOf(' ', width) > 0) {
      int end = rest.lastIndexOf(' ', width);
      lines.add(rest.substring(0, end).stripTrailing());
      rest = rest.substring(end).stripLeading();
    }
    lines.add(rest);
    return lines;
  }

  static String diskWork(Progress progress) {
    return "The work that is left needs %,d MB more disk and %,d MB of memory"
        .formatted(
            progress.diskReserved().orElse(0) / 1_000_000 + 1,
            progress.heapReserved().orElse(0) / 1_000_000 + 1);
  }

  /** Returns advice on raising the heap to the size that a solving method needs. */
  static String heapAdvice(long bytes) {
    long megabytes = bytes >> 20;
    return String.format(
        Locale.ROOT,
        "The fast method needs %d MB, as with JAVA_OPTS=-Xmx%dm; searching instead",
        megabytes,
        megabytes * 5 / 4 + 256);
  }
}
