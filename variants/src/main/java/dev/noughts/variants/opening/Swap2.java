package dev.noughts.variants.opening;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Ending;
import dev.noughts.core.Explanation;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Grid;
import dev.noughts.core.GridStyle;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Features;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Five in a row that opens by Swap2. Player 1 places X, O and X. Player 2 then takes a side, or
 * adds O and X and leaves the choice to Player 1. The players keep their numbers, so Player 2 may
 * be X. A move is one of the game's, or a {@link Swap2Choice}. Immutable.
 *
 * @param game the rules of Gomoku or Renju
 * @param <B> that game's positions
 * @param <M> that game's moves
 */
public record Swap2<B extends Board, M extends Move>(NotatedRules<B, M> game)
    implements NotatedRules<Swap2.Position<B>, Move> {
  private static final int FROM_THE_EDGE = 2;
  private static final int MOST_APART = 2;

  /** Renju has an ending of its own, for the side to move. */
  private static final String STAGE_MARK = "@(?!\\s*[XOxo]\\b)";

  private static final Splitter WORDS =
      Splitter.onPattern("[\\s,;]+|(?<=[0-9])(?![0-9])").omitEmptyStrings();

  /** The stones, and the stage of the opening. */
  public record Position<B extends Board>(B stones, Swap2Stage stage) implements Board {
    @Override
    public Player toMove() {
      return stage.toMove(stones.toMove());
    }

    /** Returns whether Player 1 now stands for O. */
    boolean isFlipped() {
      return toMove() != stones.toMove();
    }
  }

  /** Returns the stage of any game's position. Other games have no opening to settle. */
  public static Swap2Stage stageOf(Board board) {
    return board instanceof Position<?> position ? position.stage : Swap2Stage.KEPT;
  }

  /** Returns the side whose stones a player now places, in any game. */
  public static Player sideOf(Player player, Board board) {
    boolean flipped =
        board instanceof Position<?> position
            ? position.isFlipped()
            : board instanceof Pie.Position<?> pie && pie.stage().isSwapped();
    return flipped ? player.opponent() : player;
  }

  static Outcome flipped(Outcome outcome) {
    return outcome.winner().map(winner -> Outcome.winFor(winner.opponent())).orElse(outcome);
  }

  @Override
  public Position<B> initialBoard() {
    return new Position<>(game.initialBoard(), Swap2Stage.FIRST_STONE);
  }

  @Override
  public List<Move> legalMoves(Position<B> board) {
    return List.copyOf(isChoosing(board) ? board.stage.choices() : game.legalMoves(board.stones));
  }

  @Override
  public Position<B> apply(Position<B> board, Move move) {
    if (move instanceof Swap2Choice choice && board.stage.choices().contains(choice)) {
      return new Position<>(board.stones, board.stage.afterChoice(choice));
    } else if (move instanceof Swap2Choice || isChoosing(board)) {
      throw new IllegalMoveException("Not now. " + board.stage.caption());
    }
    return new Position<>(
        game.apply(board.stones, stone(move)), board.stage.afterGameMove(/* endedTurn= */ true));
  }

  private static boolean isChoosing(Position<?> board) {
    return !board.stage.choices().isEmpty();
  }

  @SuppressWarnings("unchecked") // Every move that is no choice is one of the game's.
  M stone(Move move) {
    return (M) move;
  }

  @Override
  public Optional<Outcome> outcome(Position<B> board) {
    return game.outcome(board.stones).map(it -> board.isFlipped() ? flipped(it) : it);
  }

  @Override
  public Position<B> canonical(Position<B> board) {
    return new Position<>(game.canonical(board.stones), board.stage);
  }

  @Override
  public int estimate(Position<B> board) {
    return game.estimate(board.stones);
  }

  @Override
  public Optional<Cursor<Position<B>, Move>> newCursor() {
    return game.newCursor()
        .map(cursor -> OpeningCursor.around(cursor, Position::stones, Position::stage));
  }

  @Override
  public Optional<Features<Position<B>>> learningFeatures() {
    return game.learningFeatures().map(it -> new OpeningFeatures<>(it, Position::stones));
  }

  @Override
  public Optional<URL> trainedModelResource() {
    return game.trainedModelResource();
  }

  @Override
  public String formatBoard(Position<B> board) {
    return game.formatBoard(board.stones)
        + (board.stage.word.isEmpty() ? "" : "@" + board.stage.word);
  }

  /** With no stage named, up to three stones are the opening, and after more Player 1 is X. */
  @Override
  public Position<B> parseBoard(String text) {
    List<String> words = WORDS.splitToList(text);
    if (words.stream().anyMatch(it -> it.length() > 2 && Swap2Choice.parse(it).isPresent())) {
      return afterMoves(words);
    }
    String[] parts = text.split(STAGE_MARK, 2);
    B stones = game.parseBoard(parts[0]);
    int count = (int) game.render(stones).chars().filter(it -> it == 'X' || it == 'O').count();
    String word =
        parts.length > 1
            ? Ascii.toLowerCase(parts[1].strip())
            : count > 3 ? Swap2Stage.KEPT.word : "";
    return Stream.of(Swap2Stage.values())
        .filter(stage -> stage.word.equals(word) && stage.fits(count))
        .findFirst()
        .map(stage -> new Position<>(stones, stage))
        .orElseThrow(
            () ->
                new NotationException(
                    "Swap2 has @adding at 3 or 4 stones, @choosing at 5, and @kept or @swapped from 3 on"));
  }

  private Position<B> afterMoves(List<String> moves) {
    Position<B> board = initialBoard();
    for (int i = 0; i < moves.size(); i++) {
      try {
        board = apply(board, parseMove(board, moves.get(i)));
      } catch (IllegalArgumentException e) {
        throw new NotationException("Move " + (i + 1) + ": " + e.getMessage());
      }
    }
    return board;
  }

  @Override
  public String formatMove(Move move) {
    return move instanceof Swap2Choice ? move.toString() : game.formatMove(stone(move));
  }

  @Override
  public Move parseMove(Position<B> board, String text) {
    Optional<Swap2Choice> choice = Swap2Choice.parse(text);
    if (choice.isEmpty() && isChoosing(board)) {
      throw new NotationException("Choose first. " + board.stage.caption());
    }
    return choice.isPresent() ? choice.get() : game.parseMove(board.stones, text);
  }

  @Override
  public String movePrompt() {
    return "a move";
  }

  @Override
  public Optional<String> turnPrompt(Position<B> board) {
    if (board.stage.isSettled()) {
      return game.turnPrompt(board.stones);
    }
    return Optional.of(
        isChoosing(board)
            ? "Choose a side"
            : "Place a stone for " + (board.stones.toMove() == Player.FIRST ? "X" : "O"));
  }

  @Override
  public String render(Position<B> board) {
    return game.render(board.stones) + "\n" + board.stage.caption();
  }

  @Override
  public Optional<Grid<Move>> grid(Position<B> board) {
    return game.grid(board.stones)
        .map(
            grid ->
                Grid.of(
                    grid.rows(),
                    grid.columns(),
                    Lists.transform(grid.panels().get(0).squares(), it -> square(it, board))));
  }

  private Grid.Square<Move> square(Grid.Square<M> square, Position<B> board) {
    Optional<Move> move = square.move().filter(unused -> !isChoosing(board)).map(it -> it);
    return square.withMove(move);
  }

  @Override
  public GridStyle gridStyle() {
    return game.gridStyle();
  }

  @Override
  public Grid.Labels gridLabels() {
    return game.gridLabels();
  }

  @Override
  public List<String> gridCaptions(Position<B> board) {
    return List.of(board.stage.caption());
  }

  @Override
  public Optional<Explanation> explain(Position<B> board) {
    return board.stage.isSettled() ? game.explain(board.stones) : Optional.empty();
  }

  @Override
  public Optional<String> explainMove(Position<B> board, Move move) {
    return board.stage.isSettled() ? game.explainMove(board.stones, stone(move)) : Optional.empty();
  }

  @Override
  public String toString() {
    return game + ", Swap2";
  }

  /**
   * The first two stones fall near the middle and near each other. A search then makes the opening
   * even with the third.
   */
  @Override
  public List<Move> randomOpeningMoves(Position<B> board) {
    if (board.stage != Swap2Stage.FIRST_STONE && board.stage != Swap2Stage.SECOND_STONE) {
      return List.of();
    }
    Grid<M> grid = game.grid(board.stones).orElseThrow();
    List<Grid.Square<M>> squares = grid.panels().get(0).squares();
    int first = Iterables.indexOf(squares, it -> it.mark() == 'X');
    int width = grid.columns();
    List<Move> moves = new ArrayList<>();
    for (int square = 0; square < squares.size(); square++) {
      int row = square / width;
      int column = square % width;
      if (first < 0
          ? Ints.min(row, column, grid.rows() - 1 - row, width - 1 - column) >= FROM_THE_EDGE
          : Math.max(Math.abs(row - first / width), Math.abs(column - first % width))
              <= MOST_APART) {
        squares.get(square).move().ifPresent(moves::add);
      }
    }
    return moves;
  }

  /**
   * Returns a game of Swap2 as the plain game of its stones, with X as the first player. Any other
   * game is returned as it is.
   */
  public static GameRecord<?, ?> withoutOpening(GameRecord<?, ?> record) {
    return record.rules() instanceof Swap2<?, ?> rules ? rules.stonesOf(record) : record;
  }

  /** A choice places no stone, so what is said of it joins the stone before it. */
  private GameRecord<B, M> stonesOf(GameRecord<?, ?> record) {
    MoveNode<Position<B>, Move> current = record.as(this).tree();
    Map<MoveNode<Position<B>, Move>, MoveNode<B, M>> twins = new HashMap<>();
    for (MoveNode<Position<B>, Move> node : current.allNodes()) {
      Position<B> board = node.game().board();
      MoveNode<B, M> before =
          node.parent()
              .map(twins::get)
              .orElseGet(() -> MoveNode.endOf(Game.start(game, board.stones)));
      MoveNode<B, M> twin =
          node.move()
              .filter(move -> !(move instanceof Swap2Choice))
              .map(move -> before.child(stone(move)))
              .orElse(before);
      twin.addNotesOf(node);
      node.ending()
          .ifPresent(
              it ->
                  twin.setEnding(
                      board.stage == Swap2Stage.SWAPPED
                          ? new Ending(flipped(it.outcome()), it.reason())
                          : it));
      twins.put(node, twin);
    }
    GameRecord<B, M> plain =
        GameRecord.start(record.settings().without("opening"))
            .as(game)
            .withTree(requireNonNull(twins.get(current)));
    for (Player player : Player.values()) {
      Player side = current.game().board().stage == Swap2Stage.SWAPPED ? player.opponent() : player;
      plain =
          plain.withSeat(side, record.seat(player)).withName(side, record.name(player).orElse(""));
    }
    return plain;
  }
}
