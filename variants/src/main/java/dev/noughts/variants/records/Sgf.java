package dev.noughts.variants.records;

import static java.lang.Math.max;
import static java.lang.Math.min;

import com.google.common.base.Ascii;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Smart Game Format, as programs for Gomoku and Renju use it. */
final class Sgf {
  private static final Pattern START = Pattern.compile("(?m)^\\h*+\\(\\s*+;");
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,3})(:\\1)?");

  /** No SGF board holds more stones, and without a limit a file of ranges could name millions. */
  private static final int MAX_STONES = 52 * 52;

  private Sgf() {}

  static boolean isOne(String text) {
    return START.matcher(text).find();
  }

  static Transcript read(String text, Consumer<String> notes) {
    String unix = text.replaceAll("\r\n?", "\n");
    int start =
        START
            .matcher(unix)
            .results()
            .findFirst()
            .orElseThrow(
                () -> new NotationException("The file is not in the character set that CA names"))
            .start();
    SgfTree tree = new SgfTree(unix, unix.indexOf('(', start));
    ListMultimap<String, String> root = tree.mainLine().get(0);
    List<Stone> setUp = new ArrayList<>();
    List<Stone> moves = new ArrayList<>();
    Map<Integer, String> comments = new TreeMap<>();
    Consumer<String> comment =
        it -> comments.merge(moves.size(), it, (old, more) -> old + "\n" + more);
    Map<Player, String> names = new EnumMap<>(Player.class);
    Optional<Player> resigned = Optional.empty();
    for (ListMultimap<String, String> node : tree.mainLine()) {
      if (resigned.isPresent() && (node.containsKey("B") || node.containsKey("W"))) {
        notes.accept("The moves after the resignation are left out");
        break;
      }
      if (node.containsKey("AE")
          || (!moves.isEmpty() && (node.containsKey("AB") || node.containsKey("AW")))) {
        throw new NotationException("Stones are set up or removed after move " + moves.size());
      }
      for (Player side : Player.values()) {
        node.get("P" + letter(side)).forEach(name -> names.put(side, name));
        node.get("A" + letter(side)).forEach(range -> addRange(side, range, setUp));
        for (String move : node.get(letter(side))) {
          if (move.strip().equalsIgnoreCase("resign")) {
            resigned = Optional.of(side);
          } else {
            moves.add(stone(side, move, "Move " + (moves.size() + 1)));
          }
        }
      }
      node.get("C").forEach(comment);
    }
    // Our format has no line for a resignation, so a comment carries it through a conversion.
    resigned.ifPresent(
        side -> comment.accept(side == Player.FIRST ? "Black resigns" : "White resigns"));
    if (tree.hasMoreGames()) {
      notes.accept("The file holds several games; this is the first");
    }
    return new Transcript(
        size(root), rule(root, notes), names, Set.of(), setUp, moves, comments, resigned);
  }

  static String write(Transcript game) {
    StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]");

    text.append(property("SZ", String.valueOf(game.size())));
    game.rule().ifPresent(rule -> text.append(property("RU", rule.toString())));
    for (Player side : Player.values()) {
      Optional.ofNullable(game.names().get(side))
          .ifPresent(name -> text.append(property("P" + letter(side), name)));
      List<String> points =
          game.setUp().stream().filter(it -> it.side() == side).map(Sgf::point).toList();
      text.append(
          points.isEmpty() ? "" : "A" + letter(side) + "[" + String.join("][", points) + "]");
    }
    for (int played = 0; played <= game.moves().size(); played++) {
      if (played > 0) {
        Stone move = game.moves().get(played - 1);
        text.append("\n;").append(property(letter(move.side()), point(move)));
      }
      Optional.ofNullable(game.comments().get(played))
          .ifPresent(comment -> text.append(property("C", comment)));
    }
    return text.append(")\n").toString();
  }

  private static int size(ListMultimap<String, String> root) {
    String usual = first(root, "GM").equals(Optional.of("1")) ? "19" : "15";
    Matcher size = SIZE.matcher(first(root, "SZ").orElse(usual));
    if (!size.matches()) {
      throw new NotationException("SZ must be the side of a square board");
    }
    return Integer.parseInt(size.group(1));
  }

  private static Optional<FiveRule> rule(
      ListMultimap<String, String> root, Consumer<String> notes) {
    Optional<String> name = first(root, "RU");
    Optional<FiveRule> rule = name.flatMap(FiveRule::named);
    if (name.isPresent() && rule.isEmpty()) {
      notes.accept("The rule '" + Lines.printable(name.get(), 30) + "' is read as plain Gomoku");
    }
    return rule;
  }

  private static Optional<String> first(ListMultimap<String, String> node, String key) {
    return node.get(key).stream().map(String::strip).filter(it -> !it.isEmpty()).findFirst();
  }

  /** Adds a point, or the rectangle between two that a colon joins. */
  private static void addRange(Player side, String range, List<Stone> into) {
    String[] corners = range.split(":", 2);
    Stone from = stone(side, corners[0], "The set-up stones");
    Stone to = stone(side, corners[corners.length - 1], "The set-up stones");
    for (int row = min(from.row(), to.row()); row <= max(from.row(), to.row()); row++) {
      for (int x = min(from.column(), to.column()); x <= max(from.column(), to.column()); x++) {
        into.add(new Stone(side, x, row));
      }
    }
    if (into.size() > MAX_STONES) {
      throw new NotationException("The set-up stones: There are more than any board holds");
    }
  }

  private static Stone stone(Player side, String value, String where) {
    String point = Ascii.toLowerCase(value.strip());
    if (!point.matches("[a-z]{2}")) {
      throw new NotationException(
          where + (point.isEmpty() ? ": Gomoku has no pass" : ": A point is two letters"));
    }
    return new Stone(side, point.charAt(0) - 'a', point.charAt(1) - 'a');
  }

  private static String point(Stone stone) {
    return Character.toString('a' + stone.column()) + Character.toString('a' + stone.row());
  }

  private static String letter(Player side) {
    return side == Player.FIRST ? "B" : "W";
  }

  private static String property(String key, String value) {
    String text = value.replaceAll("[\\p{Cc}&&[^\n]]", " ");
    return key + "[" + text.replace("\\", "\\\\").replace("]", "\\]") + "]";
  }
}
