package dev.noughts.variants.records;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterators;
import com.google.common.collect.Maps;
import dev.noughts.core.Ending;
import dev.noughts.core.GameRecord;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.LineReader.Line;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Piskvork's format: a header, a move on each line, the players' names and some numeric codes.
 * Gomocup's judge adds a last line with the result and the tournament's name.
 */
final class Psq {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)piskvorky\\s*([0-9]{1,3})\\s*x\\s*([0-9]{1,3})\\b(?:[,;\\s]*([0-9]+:[0-9]+)[,;\\s]+([0-9]+))?.*");
  private static final Pattern MOVE =
      Pattern.compile("([0-9]{1,9})\\s*[,;\\s]\\s*([0-9]{1,9})(\\s*[,;\\s]\\s*-?[0-9]+)?[,;\\s]*+");
  private static final Pattern CODE = Pattern.compile("-?[0-9]+[,;\\s]*+|-[0-9]+,.*");
  private static final Pattern RESULT =
      Pattern.compile("(-?[0-9])\\s*[,;\\t]\\s*+((?:[0-9]{4}[-_ ]?)?\\p{L}[^,;]*+)[,;\\s]*+");
  private static final Pattern DAMAGED_MOVE = Pattern.compile("[0-9]+\\s*[,;].*");

  /** The results 0, 1 and 2. */
  private static final List<Outcome> OUTCOMES =
      List.of(Outcome.DRAW, Outcome.FIRST_WINS, Outcome.SECOND_WINS);

  private static final String NO_NAME = "?";
  private static final int LEVEL_OF_TWO_SECONDS = 5;

  private Psq() {}

  static boolean isOne(String text) {
    return text.regionMatches(true, 0, "piskvorky", 0, "piskvorky".length());
  }

  static SgfTree read(String text) {
    List<String> all = text.lines().map(LineReader::trim).toList();
    List<Line> lines =
        IntStream.range(0, all.size())
            .mapToObj(i -> new Line(i + 1L, all.get(i)))
            .filter(it -> !it.text().isEmpty())
            .toList();
    Matcher header = HEADER.matcher(lines.get(0).text());
    if (!header.matches()) {
      throw lines.get(0).fault("Expected a header such as 'Piskvorky 15x15, 0:0, 0'");
    } else if (!header.group(1).equals(header.group(2))) {
      throw lines.get(0).fault("Gomoku is played on a square board");
    }
    int size = Integer.parseInt(header.group(1));
    List<Cell> moves = new ArrayList<>();
    for (Line line : lines.subList(1, lines.size())) {
      Matcher move = MOVE.matcher(line.text());
      if (!move.matches()) {
        break;
      }
      moves.add(
          line.read(
              unused ->
                  Points.at(
                      Integer.parseInt(move.group(2)), Integer.parseInt(move.group(1)), size)));
    }
    Map<String, String> info = readTrailer(lines.subList(1 + moves.size(), lines.size()), header);
    info.put("SZ", header.group(1));
    return SgfTree.of(info, moves);
  }

  /** Reads the lines after the moves. Each must be accounted for, so that no move is dropped. */
  private static Map<String, String> readTrailer(List<Line> trailer, Matcher header) {
    if (trailer.stream().anyMatch(it -> MOVE.matcher(it.text()).matches())) {
      throw notAMove(trailer.get(0));
    }
    Map<String, String> info = new HashMap<>();
    // The header's last field says which of the two names has Black.
    Iterator<String> names =
        ("1".equals(header.group(4)) ? List.of("PW", "PB") : List.of("PB", "PW")).iterator();
    for (Line line : trailer) {
      Matcher result = RESULT.matcher(line.text());
      if (result.matches()) {
        readResult(line, Integer.parseInt(result.group(1)), result.group(2).strip(), header, info);
      } else if (!CODE.matcher(line.text()).matches()) {
        if (DAMAGED_MOVE.matcher(line.text()).matches() || !names.hasNext()) {
          throw notAMove(line);
        }
        info.put(names.next(), line.text().equals(NO_NAME) ? "" : line.text());
      }
    }
    return info;
  }

  private static void readResult(
      Line line, int result, String tournament, Matcher header, Map<String, String> info) {
    if (tournament.matches("(?i)(.*\\P{L})?caro(\\P{L}.*)?")) {
      throw line.fault(
          "Noughts does not play the rule 'Caro'; without this line the game is read as free-style");
    }
    boolean onlyRule = FiveRule.isPlainName(tournament);
    FiveRule.named(tournament).ifPresent(rule -> info.put("RU", rule.toString()));
    info.put(
        "EV", FiveRule.isPlainName(tournament.replaceFirst("[0-9]{1,2}$", "")) ? "" : tournament);
    // Files of ours exist that have 0 and the bare rule, whatever the result was.
    boolean saysNothing =
        result == 0 && onlyRule && String.valueOf(header.group(3)).matches("[05]:[05]");
    if (0 <= result && result < OUTCOMES.size() && !saysNothing) {
      info.put("RE", SgfResult.format(OUTCOMES.get(result), Optional.empty()));
    }
  }

  private static NotationException notAMove(Line line) {
    return line.fault("'" + Lines.printable(line.text(), 30) + "' is not a move such as 8,8,0");
  }

  static String write(GameRecord<TicTacToe.Position, Cell> record) {
    int size = FiveRule.sizeOf(record);
    StringJoiner text = new StringJoiner("\n", "", "\n");
    text.add(
        "Piskvorky %1$sx%1$s, %2$s:%3$s, 0"
            .formatted(size, level(record, Player.FIRST), level(record, Player.SECOND)));
    stones(record).forEach(stone -> text.add(stone.column() + "," + stone.row() + ",0"));
    if (Stream.of(Player.values()).anyMatch(it -> record.name(it).isPresent())) {
      for (Player player : Player.values()) {
        String name = record.name(player).orElse(NO_NAME);
        // Readers would take a name that starts like a number for a move or a code.
        text.add(name.matches("[-+0-9].*") ? '"' + name + '"' : name);
      }
    }
    text.add("-1");
    FiveRule rule = FiveRule.of(record.rules()).orElseThrow();
    int result = record.outcome().map(OUTCOMES::indexOf).orElse(-1);
    if (result >= 0 || rule != FiveRule.FREESTYLE) {
      text.add(
          result
              + ","
              + tournament(record).orElse(rule + (result == 0 ? String.valueOf(size) : "")));
    }
    return text.toString();
  }

  /**
   * Returns the game's event, if that can stand in the last line and gives the right rule there.
   */
  private static Optional<String> tournament(GameRecord<TicTacToe.Position, Cell> record) {
    return record.tree().root().properties().getOrDefault("EV", List.of()).stream()
        .filter(
            it ->
                it.matches("\\p{L}[\\w -]*")
                    && FiveRule.named(it).equals(FiveRule.of(record.rules())))
        .findFirst();
  }

  /** The format has no set-up stones, so they are written as moves, the sides in turn. */
  private static List<Cell> stones(GameRecord<TicTacToe.Position, Cell> record) {
    Iterator<Cell> white = Points.setUp(record, Player.SECOND).iterator();
    List<Cell> stones = new ArrayList<>();
    for (Cell black : Points.setUp(record, Player.FIRST)) {
      stones.add(black);
      Iterators.addAll(stones, Iterators.limit(white, 1));
    }
    stones.addAll(record.game().moves());
    return stones;
  }

  /** The header has 0 for a person, and for a program a level that stands for its time. */
  private static int level(GameRecord<?, ?> record, Player side) {
    return record.seat(side).equals("human") ? 0 : LEVEL_OF_TWO_SECONDS;
  }

  /** Names what a record has and this format cannot hold. */
  static List<String> losses(GameRecord<TicTacToe.Position, Cell> record) {
    List<MoveNode<TicTacToe.Position, Cell>> nodes = record.tree().allNodes();
    long properties = nodes.stream().mapToLong(it -> it.properties().size()).sum();
    Map<String, Boolean> has =
        ImmutableMap.of(
            "the variations",
            nodes.size() > record.game().moves().size() + 1,
            "the comments",
            nodes.stream().anyMatch(it -> !it.comment().isEmpty()),
            "the marks and other SGF properties",
            properties > (tournament(record).isPresent() ? 1 : 0),
            "the reason for the result",
            record.ending().filter(it -> it.reason() != Ending.Reason.UNSTATED).isPresent());
    return List.copyOf(Maps.filterValues(has, Boolean::booleanValue).keySet());
  }
}
