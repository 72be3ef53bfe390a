package dev.noughts.variants.records;

import static java.util.stream.Collectors.toSet;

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
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game of five in a row as other programs write it down, not yet checked against the rules.
 *
 * @param rule if the file names one
 * @param computers the sides that are known to be played by a program
 * @param setUp the stones that lie on the board before the first move
 * @param comments keyed by the number of moves before each
 * @param resigned the player who resigned after the last move
 */
record Transcript(
    int size,
    Optional<FiveRule> rule,
    Map<Player, String> names,
    Set<Player> computers,
    List<Stone> setUp,
    List<Stone> moves,
    Map<Integer, String> comments,
    Optional<Player> resigned) {
  private static final int MAX_NAME = 200;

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
    return new Transcript(
        start.rows(),
        FiveRule.of(record.rules()),
        names,
        Stream.of(Player.values()).filter(it -> !record.seat(it).equals("human")).collect(toSet()),
        Stone.on(start),
        moves,
        comments,
        Optional.empty());
  }

  /**
   * Replays the game. If the file names no rule it is free-style, unless play goes on after six in
   * a row, which shows that the rule is exactly five.
   */
  GameFile replay(Format format, Consumer<String> notes) {
    try {
      return replay(format, rule.orElse(FiveRule.FREESTYLE).settings(size), notes);
    } catch (NotationException fault) {
      try {
        return replay(format, rule.orElse(FiveRule.STANDARD).settings(size), notes);
      } catch (NotationException underEitherRule) {
        throw fault;
      }
    }
  }

  Transcript withRule(FiveRule given) {
    return new Transcript(
        size, Optional.of(given), names, computers, setUp, moves, comments, resigned);
  }

  private GameFile replay(Format format, Settings settings, Consumer<String> notes) {
    List<String> fouls = new ArrayList<>();
    GameRecord<?, ?> record = play(GameRecord.start(settings), format, fouls::add);
    for (Player player : Player.values()) {
      record = record.withName(player, Lines.printable(names.getOrDefault(player, ""), MAX_NAME));
    }
    fouls.forEach(notes);
    // The comment on a move that is left out stays, with the reason.
    Map<Integer, String> kept = new TreeMap<>(comments);
    int last = record.game().moves().size();
    for (String text :
        Iterables.concat(fouls, Optional.ofNullable(kept.remove(last + 1)).stream().toList())) {
      kept.merge(last, text, (old, more) -> old + "\n" + more);
    }
    return new GameFile(format, record, kept, resigned.filter(unused -> fouls.isEmpty()));
  }

  /** Elsewhere a forbidden move is played and loses, so one may end a record. */
  private <B extends Board, M extends Move> GameRecord<B, M> play(
      GameRecord<B, M> blank, Format format, Consumer<String> fouls) {
    NotatedRules<B, M> rules = blank.rules();
    Game<B, M> game =
        Game.start(rules, blaming("The set-up stones", () -> rules.parseBoard(rows())));
    for (int i = 0; i < moves.size(); i++) {
      Game<B, M> before = game;
      // A psq file does not say whose a stone is, and after a pass the turns do not alternate.
      Stone listed = moves.get(i);
      Stone stone =
          format == Format.PSQ
              ? new Stone(game.board().toMove(), listed.column(), listed.row())
              : listed;
      try {
        game = blaming("Move " + (i + 1), () -> place(rules, before, stone));
      } catch (NotationException e) {
        if (i < moves.size() - 1 || !stone.isForbiddenOn(rules.grid(game.board()).orElseThrow())) {
          throw e;
        }
        fouls.accept(e.getMessage() + ". Black lost by it, and the game is read up to that move");
      }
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
