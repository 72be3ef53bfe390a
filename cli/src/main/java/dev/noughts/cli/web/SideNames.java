package dev.noughts.cli.web;

import com.google.common.base.Ascii;
import dev.noughts.cli.drawing.Diagram;
import dev.noughts.cli.report.Words;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Player;
import dev.noughts.variants.opening.Swap2;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the page calls the players. Games and reports write X, O, Player 1 and Player 2, which say
 * nothing beside black and white stones.
 */
record SideNames(String cross, String nought, String first, String second) {
  private static final Pattern MARK = Pattern.compile("\\b[XO]\\b");
  private static final Pattern PLAYER = Pattern.compile("Player [12]");
  private static final Set<GridStyle> BLACK_AND_WHITE =
      Set.of(
          GridStyle.STONES,
          GridStyle.POINTS,
          GridStyle.DISCS,
          GridStyle.CHEQUERED,
          GridStyle.DRAUGHTS,
          GridStyle.HEXAGONS);

  static <B extends Board> SideNames of(GameRecord<B, ?> record, B board) {
    GridStyle style = record.rules().gridStyle();
    List<String> pieces =
        BLACK_AND_WHITE.contains(style)
            ? List.of("Black", "White")
            : style == GridStyle.FALLING_DISCS ? List.of("Red", "Yellow") : List.of("X", "O");
    boolean owned = Diagram.showsBothSides(record.rules()) && areSidesDealt(board);
    Function<Player, String> name =
        player ->
            record
                .name(player)
                .orElse(
                    owned
                        ? pieces.get(Swap2.sideOf(player, board) == Player.FIRST ? 0 : 1)
                        : Words.of(player));
    return new SideNames(
        pieces.get(0), pieces.get(1), name.apply(Player.FIRST), name.apply(Player.SECOND));
  }

  /** In Swap2 nobody has a colour until one is chosen. */
  static boolean areSidesDealt(Board board) {
    return !(board instanceof Swap2.Position<?> opening) || opening.stage().isSettled();
  }

  String of(Player player) {
    return player == Player.FIRST ? first : second;
  }

  /** Returns a game's own text with X and O called as they are drawn. */
  String withColours(String text) {
    return MARK.matcher(text).replaceAll(it -> it.group().equals("X") ? cross : nought);
  }

  /** Returns a report with the players called by their names or pieces. */
  String withPlayers(String text) {
    return PLAYER
        .matcher(text)
        .replaceAll(it -> Matcher.quoteReplacement(it.group().endsWith("1") ? first : second));
  }

  /**
   * Returns what a button says: "Take Black" for take-x. Any move with other signs keeps its name.
   */
  String label(String move) {
    if (!move.matches("[a-z]{3,}(-[a-z]+)*")) {
      return move;
    }
    String words = move.replace('-', ' ').replaceFirst("\\bx$", "X").replaceFirst("\\bo$", "O");
    return withColours(Ascii.toUpperCase(words.substring(0, 1)) + words.substring(1));
  }
}
