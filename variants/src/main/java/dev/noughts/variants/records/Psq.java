package dev.noughts.variants.records;

import static java.lang.Integer.parseInt;

import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Piskvork's format: a header, a move on each line, and then the players' names, some numeric codes
 * and perhaps the rule.
 */
final class Psq {
  private static final Pattern HEADER =
      Pattern.compile("(?i)piskvorky\\s*([0-9]{1,3})\\s*x\\s*([0-9]{1,3})\\b.*");
  private static final Pattern MOVE =
      Pattern.compile("([0-9]{1,9})\\s*[,;\\s]\\s*([0-9]{1,9})(\\s*[,;\\s]\\s*-?[0-9]+)?[,;\\s]*+");
  private static final Pattern CODE = Pattern.compile("-?[0-9]+[,;\\s]*+|-[0-9]+,.*");
  private static final Pattern RULE =
      Pattern.compile("-?[0-9]+\\s*[,;]\\s*(\\p{L}[^,;]*+)[,;\\s]*+");
  private static final Pattern DAMAGED_MOVE = Pattern.compile("[0-9]+\\s*[,;].*");
  private static final String NO_NAME = "?";
  private static final int LEVEL_OF_TWO_SECONDS = 5;

  private record Line(int number, String text) {
    NotationException fault(String cause) {
      return new NotationException("line " + number + ": " + cause);
    }

    NotationException notAMove() {
      return fault("'" + Lines.printable(text, 30) + "' is not a move such as 8,8,0");
    }
  }

  private Psq() {}

  static boolean isOne(String text) {
    return text.regionMatches(true, 0, "piskvorky", 0, "piskvorky".length());
  }

  static Transcript read(String text) {
    List<String> all = text.lines().map(String::strip).toList();
    List<Line> lines =
        IntStream.range(0, all.size())
            .mapToObj(i -> new Line(i + 1, all.get(i)))
            .filter(it -> !it.text.isEmpty())
            .toList();
    int size = size(lines.get(0));
    List<Stone> moves = new ArrayList<>();
    for (Line line : lines.subList(1, lines.size())) {
      Matcher move = MOVE.matcher(line.text);
      if (!move.matches()) {
        break;
      }
      Player side = moves.size() % 2 == 0 ? Player.FIRST : Player.SECOND;
      moves.add(new Stone(side, parseInt(move.group(1)) - 1, parseInt(move.group(2)) - 1));
    }
    return withTrailer(size, moves, lines.subList(1 + moves.size(), lines.size()));
  }

  private static int size(Line line) {
    Matcher header = HEADER.matcher(line.text);
    if (!header.matches()) {
      throw line.fault("Expected a header such as 'Piskvorky 15x15, 0:0, 0'");
    } else if (!header.group(1).equals(header.group(2))) {
      throw line.fault("Gomoku is played on a square board");
    }
    return parseInt(header.group(1));
  }

  /** Reads the lines after the moves. Each must be accounted for, so that no move is dropped. */
  private static Transcript withTrailer(int size, List<Stone> moves, List<Line> trailer) {
    if (trailer.stream().anyMatch(it -> MOVE.matcher(it.text).matches())) {
      throw trailer.get(0).notAMove();
    }
    Optional<FiveRule> named = Optional.empty();
    Map<Player, String> names = new EnumMap<>(Player.class);
    for (Line line : trailer) {
      Matcher rule = RULE.matcher(line.text);
      if (rule.matches()) {
        named = Optional.of(rule(rule.group(1).strip(), line));
      } else if (!CODE.matcher(line.text).matches()) {
        if (DAMAGED_MOVE.matcher(line.text).matches() || names.size() == 2) {
          throw line.notAMove();
        }
        names.put(names.isEmpty() ? Player.FIRST : Player.SECOND, line.text);
      }
    }
    names.values().removeIf(NO_NAME::equals);
    return new Transcript(
        size, named, names, Set.of(), List.of(), moves, Map.of(), Optional.empty());
  }

  private static FiveRule rule(String rule, Line line) {
    return FiveRule.named(rule)
        .orElseThrow(
            () ->
                line.fault(
                    "Noughts does not play the rule '"
                        + Lines.printable(rule, 30)
                        + "'; without this line the game is read as free-style"));
  }

  /** The format has no set-up stones, so they are written as moves, the sides in turn. */
  static String write(Transcript game) {
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(
        "Piskvorky %1$sx%1$s, %2$s:%3$s, 0"
            .formatted(game.size(), level(game, Player.FIRST), level(game, Player.SECOND)));
    List<Stone> black = game.setUp().stream().filter(it -> it.side() == Player.FIRST).toList();
    List<Stone> white = game.setUp().stream().filter(it -> it.side() == Player.SECOND).toList();
    Stream.concat(
            IntStream.range(0, game.setUp().size())
                .boxed()
                .flatMap(i -> (i % 2 == 0 ? black : white).stream().skip(i / 2).limit(1)),
            game.moves().stream())
        .forEach(stone -> text.add((stone.column() + 1) + "," + (stone.row() + 1) + ",0"));
    for (Player player : game.names().isEmpty() ? List.<Player>of() : List.of(Player.values())) {
      String name = game.names().getOrDefault(player, NO_NAME);
      // Readers would take a name that starts like a number for a move or a code.
      text.add(name.matches("[-+0-9].*") ? '"' + name + '"' : name);
    }
    text.add("-1");
    game.rule().filter(it -> it != FiveRule.FREESTYLE).ifPresent(rule -> text.add("0," + rule));
    return text.toString();
  }

  /** The header has 0 for a person, and for a program a level that stands for its time. */
  private static int level(Transcript game, Player side) {
    return game.computers().contains(side) ? LEVEL_OF_TWO_SECONDS : 0;
  }
}
