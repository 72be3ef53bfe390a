package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What clicks can change in a written position, as some random games show it: the pieces that the
 * game has, and the endings of its notation that say who moves, or where.
 *
 * @param looks how each piece is drawn, by its character in the notation
 * @param turns each such ending, such as "@2", with a position that has it
 */
record Editor<B extends Board, M extends Move>(
    NotatedRules<B, M> rules,
    SquareMap<M> squares,
    SortedMap<Character, Grid.Square<M>> looks,
    SortedMap<String, B> turns) {
  private static final int SAMPLES = 150;
  private static final int MOST_PLIES = 40;
  private static final Pattern TURN = Pattern.compile("^[@ ][0-9XO](?![a-z])");

  /** Returns nothing for a game whose positions can only be typed. */
  static <B extends Board, M extends Move> Optional<Editor<B, M>> of(NotatedRules<B, M> rules) {
    List<B> samples = samples(rules);
    return SquareMap.of(rules, samples)
        .map(
            squares ->
                new Editor<>(
                    rules, squares, looksIn(rules, samples), turnsIn(rules, squares, samples)));
  }

  private static <B extends Board, M extends Move> List<B> samples(NotatedRules<B, M> rules) {
    return LongStream.range(0, SAMPLES)
        .boxed()
        .flatMap(
            seed -> {
              Random random = new Random(new SplittableRandom(seed).nextLong());
              return Stream.iterate(
                      rules.initialBoard(),
                      it -> rules.outcome(it).isEmpty(),
                      it -> {
                        List<M> moves = rules.legalMoves(it);
                        return rules.apply(it, moves.get(random.nextInt(moves.size())));
                      })
                  .limit(MOST_PLIES);
            })
        .limit(SAMPLES)
        .toList();
  }

  private static <B extends Board, M extends Move> SortedMap<Character, Grid.Square<M>> looksIn(
      NotatedRules<B, M> rules, List<B> samples) {
    // The first player's X comes before O.
    SortedMap<Character, Grid.Square<M>> looks =
        new TreeMap<>(Comparator.comparing((Character it) -> it != 'X').thenComparing(it -> it));
    samples.stream()
        .flatMap(it -> rules.grid(it).stream())
        .flatMap(grid -> Spot.all(grid).map(spot -> spot.in(grid)))
        .filter(it -> it.mark() != Grid.Square.EMPTY && it.mark() != Grid.Square.FORBIDDEN)
        .forEach(
            it ->
                looks.putIfAbsent(
                    it.text().charAt(0),
                    new Grid.Square<>(it.mark(), Optional.empty(), false, it.piece())));
    return looks;
  }

  private static <B extends Board> SortedMap<String, B> turnsIn(
      NotatedRules<B, ?> rules, SquareMap<?> squares, List<B> samples) {
    SortedMap<String, B> turns = new TreeMap<>();
    samples.forEach(board -> turns.putIfAbsent(turnIn(rules.formatBoard(board), squares), board));
    // With no ending, the pieces tell the side to move. Only among boards is that a choice.
    turns.keySet().removeIf(turn -> turn.isEmpty() && rules.gridStyle() != GridStyle.NESTED_BOARDS);
    return turns;
  }

  private static String turnIn(String text, SquareMap<?> squares) {
    return TURN.matcher(text.substring(squares.end()))
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse("");
  }

  String turnIn(String text) {
    return turnIn(text, squares);
  }

  String withTurn(String text, String turn) {
    return text.substring(0, squares.end())
        + turn
        + text.substring(squares.end() + turnIn(text).length());
  }

  boolean choosesBoard() {
    return rules.gridStyle() == GridStyle.NESTED_BOARDS;
  }

  /** Returns what an ending says, such as "White" or "Board 5". */
  String meaningOf(String turn, SideNames names) {
    B board = requireNonNull(turns.get(turn));
    if (!choosesBoard()) {
      return names.of(board.toMove());
    }
    Picture<M> picture = Picture.of(rules, board).orElseThrow();
    return turn.isEmpty() ? "Any board" : picture.labels().panel(picture.panelsInPlay().get(0));
  }

  /** Returns the text after the edit that a request asks for, if any. */
  String edit(String text, Request request) {
    if (request.has("clear")) {
      return squares.cleared();
    } else if (!request.has("square") && !request.has("turn")) {
      return text;
    }
    checkArgument(squares.fits(text), "The position does not fit the board");
    if (request.has("turn")) {
      return withTurn(text, request.item("turn", List.copyOf(turns.keySet())));
    }
    int square = squares.places().indexOf(request.item("square", squares.places()));
    return squares.toggle(text, square, request.item("piece", List.copyOf(looks.keySet())));
  }
}
