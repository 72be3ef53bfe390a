package dev.noughts.variants.records;

import com.google.common.base.Splitter;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.Ending;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Grid;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotationException;
import dev.noughts.core.Player;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Plays an {@link SgfTree} through under one rule. A fault in the main line is thrown. A line that
 * cannot be followed for any other reason is cut, with a note.
 */
final class Replay {
  private static final int MAX_NAME = 200;
  private static final int MAX_NOTES = 10;
  private static final Set<String> INTERPRETED =
      Set.of("FF", "GM", "CA", "SZ", "PB", "PW", "AB", "AW", "AE", "PL", "C", SgfResult.ELSEWHERE);

  private final SgfTree game;
  private final int size;
  private final GameRecord<TicTacToe.Position, Cell> blank;
  private final MoveNode<TicTacToe.Position, Cell> root;
  private final Set<String> notes = new LinkedHashSet<>();

  /** Our first player always begins, so that is White if White began in the file. */
  private final Player black;

  private MoveNode<TicTacToe.Position, Cell> node;
  private int setUpNodesAhead;

  /** Ends a line early. */
  private static final class Cut extends Exception {
    private static final long serialVersionUID = 1;

    Cut(String note) {
      super(note);
    }
  }

  Replay(SgfTree game, FiveRule rule, int size) {
    this.game = game;
    this.size = size;
    blank = FiveRule.typed(GameRecord.start(rule.settings(size)));
    SetUp setUp;
    try {
      setUp = new SetUp(game, size);
      black = rule != FiveRule.RENJU && setUp.whiteBegan() ? Player.SECOND : Player.FIRST;
      root = MoveNode.endOf(Game.start(blank.rules(), blank.rules().parseBoard(setUp.rows(black))));
    } catch (NotationException e) {
      throw new NotationException("The set-up stones: " + e.getMessage());
    }
    node = root;
    setUpNodesAhead = setUp.nodes();
    if (black != Player.FIRST) {
      notes.add("White began this game, so the colours are swapped");
    }
    if (setUp
        .toMove()
        .filter(colour -> sideOf(colour) != root.game().board().toMove())
        .isPresent()) {
      notes.add(
          "The file gives the first move to a side that cannot have it with these stones, so only the stones are read");
    } else {
      follow(game, /* main= */ true);
      game.info("RE").ifPresent(result -> addResult(root.end(), result));
    }
  }

  /** Returns whether a property is always turned into a part of the record, and so is not kept. */
  static boolean interprets(String key) {
    return INTERPRETED.contains(key) || SgfTree.MOVE_KEYS.contains(key);
  }

  GameRecord<TicTacToe.Position, Cell> record() {
    GameRecord<TicTacToe.Position, Cell> record = blank.withTree(root.end());
    for (Player colour : Player.values()) {
      String name = game.info("P" + SgfTree.letter(colour)).orElse("");
      record = record.withName(sideOf(colour), Lines.printable(name, MAX_NAME));
    }
    return record;
  }

  List<String> notes() {
    int more = notes.size() - MAX_NOTES;
    return Stream.concat(
            notes.stream().limit(MAX_NOTES),
            Stream.of(more + " more variations are cut short").filter(unused -> more > 0))
        .toList();
  }

  private Player sideOf(Player colour) {
    return colour == Player.FIRST ? black : black.opponent();
  }

  private void follow(SgfTree tree, boolean main) {
    try {
      for (int i = 0; i < tree.sequence().size(); i++) {
        boolean last =
            tree.variations().isEmpty()
                && tree.sequence().subList(i + 1, tree.sequence().size()).stream()
                    .noneMatch(SgfTree::hasMove);
        take(tree.sequence().get(i), last);
      }
    } catch (Cut | NotationException e) {
      String cause =
          "Move " + (node.ply() + 1) + (main ? "" : " of a variation") + ": " + e.getMessage();
      if (main && e instanceof NotationException) {
        throw new NotationException(cause);
      }
      notes.add(cause + "; the line is read up to that move");
      return;
    }
    MoveNode<TicTacToe.Position, Cell> fork = node;
    boolean beforeSetUp = setUpNodesAhead > 0;
    for (int i = 0; i < tree.variations().size(); i++) {
      node = fork;
      if (i > 0 && beforeSetUp) {
        notes.add("A variation that starts from other set-up stones is left out");
      } else {
        follow(tree.variations().get(i), main && i == 0);
      }
    }
  }

  /** Takes in a node of the file. One without a move adds to the position before it. */
  private void take(ListMultimap<String, String> properties, boolean last) throws Cut {
    if (SetUp.changesStones(properties) && setUpNodesAhead-- <= 0) {
      throw new Cut("Stones are set up or removed during the game");
    }
    for (String key : SgfTree.MOVE_KEYS) {
      for (String value : properties.get(key)) {
        for (String point : Splitter.on(',').trimResults().split(value)) {
          move(key, point, last);
        }
      }
    }
    properties.get("C").forEach(node::addComment);
    properties.get(SgfResult.ELSEWHERE).forEach(result -> addResult(node, result));
    properties.forEach(
        (key, value) -> {
          if (isKept(key, value)) {
            node.addProperty(key, value);
          }
        });
  }

  private boolean isKept(String key, String value) {
    return switch (key) {
      case "RU" -> !FiveRule.isPlainName(value.strip());
      case "RE" -> node != root || SgfResult.parse(value, black).isEmpty();
      default -> !interprets(key);
    };
  }

  private void move(String key, String point, boolean last) throws Cut {
    Player toMove = node.game().board().toMove();
    Player side =
        key.equals(SgfTree.MOVES)
            ? toMove
            : sideOf(key.endsWith("B") ? Player.FIRST : Player.SECOND);
    if (point.equalsIgnoreCase("resign")) {
      addEnding(node, Ending.lossOf(side, Ending.Reason.RESIGNATION));
      if (!last) {
        throw new Cut("The game goes on after a resignation");
      }
    } else if (point.matches("(?i)(pass)?") || (point.equals("tt") && size < 20)) {
      // The rules of Renju have already passed for a Black who has no allowed cell.
      if (side == toMove && node.game().outcome().isEmpty()) {
        throw new Cut("Noughts has no voluntary pass");
      }
    } else if (side != toMove) {
      throw new NotationException("The turns must alternate");
    } else {
      place(Points.parse(point, size), last);
    }
  }

  /** Elsewhere a forbidden move is played and loses, so one may end a line. */
  private void place(Cell cell, boolean last) {
    try {
      node = node.child(cell);
    } catch (IllegalMoveException e) {
      Grid<Cell> grid = blank.rules().grid(node.game().board()).orElseThrow();
      if (!last
          || node.game().board().toMove() != Player.FIRST
          || grid.square(0, cell.row() - 1, cell.column() - 1).mark() != Grid.Square.FORBIDDEN) {
        throw new NotationException(String.valueOf(e.getMessage()));
      }
      String foul =
          "Move %s, %s: %s. Black lost by it"
              .formatted(node.ply() + 1, blank.rules().formatMove(cell), e.getMessage());
      notes.add(foul + ", and the game is read up to that move");
      node.addComment(foul);
      addEnding(node, Ending.lossOf(Player.FIRST, Ending.Reason.FORFEIT));
    }
  }

  private void addResult(MoveNode<TicTacToe.Position, Cell> end, String result) {
    SgfResult.parse(result, black).ifPresent(ending -> addEnding(end, ending));
  }

  private void addEnding(MoveNode<TicTacToe.Position, Cell> end, Ending ending) {
    if (end.outcome().isEmpty()) {
      end.setEnding(ending);
    } else if (end.outcome().get() != ending.outcome()) {
      notes.add("The file's result is not that of its moves, and is left out");
    }
  }
}
