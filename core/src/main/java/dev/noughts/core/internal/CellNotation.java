package dev.noughts.core.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.noughts.core.CellMove;
import dev.noughts.core.CellRules;
import dev.noughts.core.Cells;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes and reads the positions and moves of {@link CellRules}. */
public final class CellNotation {
  private static final Pattern TAIL =
      Pattern.compile("(?s)\\s*([12])(?:\\s+(-?[0-9]{1,6}):(-?[0-9]{1,6}))?(?:\\s*;(.*))?\\s*");
  private static final Pattern WORD = Pattern.compile("[0-9]+|\\p{L}+");
  private static final Splitter ROWS =
      Splitter.onPattern("[/|\r\n]").trimResults().omitEmptyStrings();
  private static final Splitter WIDE_CELLS = Splitter.onPattern("[,;\\s]+").omitEmptyStrings();

  private CellNotation() {}

  public static String format(Cells board) {
    String gap = board.pieces().stream().anyMatch(it -> it.length() > 1) ? "," : "";
    List<String> cells =
        IntStream.range(0, board.size())
            .mapToObj(board::get)
            .map(it -> it.isEmpty() ? "." : it)
            .toList();
    String rows =
        Lists.partition(cells, board.columns()).stream()
            .map(row -> String.join(gap, row))
            .collect(joining("/"));
    String beside =
        (hasScore(board) ? " " + score(board) : "")
            + (board.aside().isEmpty() ? "" : ";" + board.aside());
    boolean plain = beside.isEmpty() && board.toMove() == usualMover(board);
    return rows + (plain ? "" : (board.toMove() == Player.FIRST ? "@1" : "@2") + beside);
  }

  public static boolean hasScore(Cells board) {
    return board.score(Player.FIRST) != 0 || board.score(Player.SECOND) != 0;
  }

  public static String score(Cells board) {
    return board.score(Player.FIRST) + ":" + board.score(Player.SECOND);
  }

  private static Player usualMover(Cells board) {
    return board.pieces().size() % 2 == 0 ? Player.FIRST : Player.SECOND;
  }

  /** Splits a position into its rows of cells, without asking what they hold. */
  static List<List<String>> rowsOf(String text, boolean oneColumn) {
    return ROWS.splitToStream(text.split("@", 2)[0])
        .map(
            row -> {
              List<String> wide = WIDE_CELLS.splitToList(row);
              return wide.size() > 1 || oneColumn ? wide : Splitter.fixedLength(1).splitToList(row);
            })
        .toList();
  }

  public static Cells parse(String text, int rows, int columns, List<String> pieces) {
    List<List<String>> typed = rowsOf(text, columns == 1);
    if (typed.size() != rows || typed.stream().anyMatch(row -> row.size() != columns)) {
      throw new NotationException(
          "Expected %s of %s cells, as in %s"
              .formatted(
                  rows == 1 ? "a row" : rows + " rows",
                  columns,
                  Ascii.truncate(format(Cells.empty(rows, columns)), 40, "...")));
    }
    Cells board = Cells.empty(rows, columns);
    for (int cell = 0; cell < board.size(); cell++) {
      board = board.with(cell, piece(typed.get(cell / columns).get(cell % columns), pieces));
    }
    String[] parts = text.split("@", 2);
    if (parts.length == 1) {
      return usualMover(board) == Player.FIRST ? board : board.nextTurn();
    }
    Matcher tail = TAIL.matcher(parts[1]);
    if (!tail.matches()) {
      throw new NotationException(
          "Expected the player to move, and perhaps the score and the aside, as in @2, @2 3:1 or @2;text");
    } else if (tail.group(2) != null) {
      board =
          board
              .plusScore(Player.FIRST, Integer.parseInt(tail.group(2)))
              .plusScore(Player.SECOND, Integer.parseInt(tail.group(3)));
    }
    board = board.withAside(Strings.nullToEmpty(tail.group(4)));
    return tail.group(1).equals("1") ? board : board.nextTurn();
  }

  private static String piece(String typed, List<String> pieces) {
    if (pieces.contains(typed)) {
      return typed;
    } else if (typed.matches("[.*_-]")) {
      return "";
    }
    return pieces.stream()
        .filter(typed::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new NotationException(
                    "'%s' is none of the pieces that the game lists in pieces(): %s"
                        .formatted(
                            Ascii.truncate(typed, 12, "..."),
                            Ascii.truncate(String.join(" ", pieces), 60, "..."))));
  }

  /** Writes a move's cells, counted from 1. */
  public static String cellsOf(CellMove move, Cells board) {
    return move.cells().stream()
        .map(
            cell ->
                (board.rows() == 1 ? "" : (cell / board.columns() + 1) + ",")
                    + (cell % board.columns() + 1))
        .collect(joining("-"));
  }

  /** Takes any separators, and a move's cells alone where they leave no choice. */
  public static CellMove parseMove(CellRules rules, Cells board, String text) {
    List<CellMove> legal = rules.legalMoves(board);
    List<String> typed = words(text);
    List<Predicate<CellMove>> readings =
        List.of(
            move -> rules.formatMove(move).equals(text.strip()),
            move -> words(rules.formatMove(move)).equals(typed),
            move -> !typed.isEmpty() && words(cellsOf(move, board)).equals(typed));
    for (Predicate<CellMove> reading : readings) {
      List<CellMove> fitting = legal.stream().filter(reading).toList();
      if (fitting.size() == 1) {
        return fitting.get(0);
      } else if (!fitting.isEmpty()) {
        throw new NotationException("Say which: " + examples(rules, fitting));
      }
    }
    throw new NotationException(
        legal.isEmpty()
            ? "The game is over"
            : "'" + text.strip() + "' is not a legal move; try one of: " + examples(rules, legal));
  }

  private static String examples(CellRules rules, List<CellMove> moves) {
    return moves.stream().limit(10).map(rules::formatMove).collect(joining("; "))
        + (moves.size() > 10 ? "; ..." : "");
  }

  private static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }
}
