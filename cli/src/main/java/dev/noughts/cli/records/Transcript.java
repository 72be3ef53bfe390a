package dev.noughts.cli.records;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Option;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game of Gomoku as other programs write it down, not yet checked against the rules.
 *
 * @param exact whether only five in a row win, if the file says
 * @param setUp the stones that lie on the board before the first move
 * @param comments keyed by the number of moves before each
 * @param resigned the player who resigned after the last move
 */
record Transcript(
    int size,
    Optional<Boolean> exact,
    Map<Player, String> names,
    List<Stone> setUp,
    List<Stone> moves,
    Map<Integer, String> comments,
    Optional<Player> resigned) {
  private static final int MAX_NAME = 200;
  private static final Option<Boolean> EXACT = Option.flag("exact", "");
  private static final Map<String, Boolean> EXACT_BY_RULE =
      Map.of("0", false, "freestyle", false, "free-style", false, "1", true, "standard", true);

  /** Returns whether only exactly five win under a named rule, or nothing for a rule we lack. */
  static Optional<Boolean> isExact(String rule) {
    return Optional.ofNullable(EXACT_BY_RULE.get(Ascii.toLowerCase(rule)));
  }

  static <B extends Board, M extends Move> Transcript of(
      GameRecord<B, M> record, Map<Integer, String> comments) {
    NotatedRules<B, M> rules = record.rules();
    B board = record.game().startingBoard();
    Grid<M> start = rules.grid(board).orElseThrow();
    List<Stone> moves = new ArrayList<>();
    for (M move : record.game().moves()) {
      List<Grid.Square<M>> squares = rules.grid(board).orElseThrow().panels().get(0).squares();
      int square = Iterables.indexOf(squares, it -> it.move().equals(Optional.of(move)));
      moves.add(new Stone(board.toMove(), square % start.rows(), square / start.rows()));
      board = rules.apply(board, move);
    }
    Map<Player, String> names = new EnumMap<>(Player.class);
    Stream.of(Player.values())
        .forEach(it -> record.name(it).ifPresent(name -> names.put(it, name)));
    boolean exact = record.settings().get(EXACT).orElse(false);
    return new Transcript(
        start.rows(),
        Optional.of(exact),
        names,
        Stone.on(start),
        moves,
        comments,
        Optional.empty());
  }

  /**
   * Replays the game. If the file names no rule it is free-style, unless play goes on after six in
   * a row, which shows that the rule is exactly five.
   */
  GameRecord<?, ?> replay(Variant gomoku) {
    try {
      return replay(gomoku, exact.orElse(false));
    } catch (NotationException fault) {
      try {
        return replay(gomoku, exact.orElse(true));
      } catch (NotationException underEitherRule) {
        throw fault;
      }
    }
  }

  Transcript withExactRule() {
    return new Transcript(size, Optional.of(true), names, setUp, moves, comments, resigned);
  }

  private GameRecord<?, ?> replay(Variant gomoku, boolean onlyFive) {
    Settings settings = Settings.of(gomoku).with("size", String.valueOf(size));
    GameRecord<?, ?> record =
        play(GameRecord.start(onlyFive ? settings.with("exact", "true") : settings));
    for (Player player : Player.values()) {
      record = record.withName(player, Lines.printable(names.getOrDefault(player, ""), MAX_NAME));
    }
    return record;
  }

  private <B extends Board, M extends Move> GameRecord<B, M> play(GameRecord<B, M> blank) {
    NotatedRules<B, M> rules = blank.rules();
    Game<B, M> game =
        Game.start(rules, blaming("The set-up stones", () -> rules.parseBoard(rows())));
    for (int i = 0; i < moves.size(); i++) {
      Game<B, M> before = game;
      Stone stone = moves.get(i);
      game = blaming("Move " + (i + 1), () -> place(rules, before, stone));
    }
    return blank.withGame(game);
  }

  private <B extends Board, M extends Move> Game<B, M> place(
      NotatedRules<B, M> rules, Game<B, M> game, Stone stone) {
    stone.checkIsOn(size);
    if (stone.side() != game.board().toMove()) {
      throw new NotationException("Black moves first, and turns alternate");
    }
    Grid.Labels labels = rules.gridLabels();
    return game.play(
        rules.parseMove(game.board(), labels.column(stone.column()) + labels.row(stone.row())));
  }

  private String rows() {
    StringBuilder marks = new StringBuilder(".".repeat(size * size));
    for (Stone stone : setUp) {
      stone.checkIsOn(size);
      marks.setCharAt(
          stone.row() * size + stone.column(), stone.side() == Player.FIRST ? 'X' : 'O');
    }
    return String.join("/", Splitter.fixedLength(size).split(marks));
  }

  private static <T> T blaming(String part, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (NotationException | IllegalMoveException e) {
      throw new NotationException(part + ": " + e.getMessage());
    }
  }
}
