package example.games;

import static java.util.stream.Collectors.joining;

import dev.noughts.core.*;
import dev.noughts.core.search.Features;
import java.util.*;
import java.util.stream.IntStream;

/**
 * Kalah. A last seed in the mover's store earns another move. A last seed in an empty pit of the
 * mover is captured with those opposite, if there are any. When a side has no seeds in its pits,
 * the rest go to their owner, and the fuller store wins.
 */
public record Kalah(int pits, int seeds)
    implements NotatedRules<Kalah.Holes, Kalah.Pit>, ScoredRules<Kalah.Holes, Kalah.Pit> {
  /** The seeds in the order of sowing: the first player's pits and store, then the second's. */
  public record Holes(List<Integer> counts, Player toMove) implements Board {
    public Holes {
      counts = List.copyOf(counts);
    }
  }

  /** A move: one of the mover's pits, numbered from 1 towards their store. */
  public record Pit(int number) implements Move {
    @Override
    public String toString() {
      return String.valueOf(number);
    }
  }

  public Kalah {
    if (pits < 1 || pits > 9 || seeds < 1 || seeds > 12) {
      throw new IllegalArgumentException("Kalah needs 1 to 9 pits, with 1 to 12 seeds in each");
    }
  }

  @Override
  public Holes initialBoard() {
    int[] counts = new int[holes()];
    Arrays.setAll(counts, hole -> hole % (pits + 1) == pits ? 0 : seeds);
    return settle(counts, Player.FIRST);
  }

  @Override
  public List<Pit> legalMoves(Holes board) {
    List<Pit> moves = new ArrayList<>();
    for (int number = 1; number <= pits; number++) {
      if (board.counts.get(hole(board.toMove, number)) > 0) {
        moves.add(new Pit(number));
      }
    }
    return moves;
  }

  @Override
  public Holes apply(Holes board, Pit move) {
    Player mover = board.toMove;
    int hole = hole(mover, move.number);
    if (move.number < 1 || move.number > pits || board.counts.get(hole) == 0) {
      throw new IllegalMoveException("There are no seeds in pit " + move);
    }
    int[] counts = board.counts.stream().mapToInt(Integer::intValue).toArray();
    int inHand = counts[hole];
    counts[hole] = 0;
    while (inHand > 0) {
      hole = (hole + 1) % holes();
      if (hole != store(mover.opponent())) {
        counts[hole]++;
        inHand--;
      }
    }
    int opposite = 2 * pits - hole;
    boolean inOwnPit = hole >= hole(mover, 1) && hole < store(mover);
    if (inOwnPit && counts[hole] == 1 && counts[opposite] > 0) {
      counts[store(mover)] += 1 + counts[opposite];
      counts[hole] = 0;
      counts[opposite] = 0;
    }
    return settle(counts, hole == store(mover) ? mover : mover.opponent());
  }

  @Override
  public Optional<Outcome> outcome(Holes board) {
    return legalMoves(board).isEmpty()
        ? Optional.of(Margins.outcome(margin(board)))
        : Optional.empty();
  }

  @Override
  public int margin(Holes finished) {
    return lead(finished, Player.FIRST);
  }

  @Override
  public int estimate(Holes board) {
    return lead(board, board.toMove);
  }

  @Override
  public Optional<Features<Holes>> learningFeatures() {
    return Optional.of(new KalahFeatures(pits, 2 * pits * seeds));
  }

  /** Writes X's pits and store, then O's, then the side to move: "4,4,4,0/4,4,4,0 X". */
  @Override
  public String formatBoard(Holes board) {
    return formatSide(board, Player.FIRST)
        + "/"
        + formatSide(board, Player.SECOND)
        + " "
        + Diagram.mark(board.toMove);
  }

  @Override
  public Holes parseBoard(String text) {
    String tidy = text.replaceAll("[\\s,/]+", " ").strip().toUpperCase(Locale.ROOT);
    if (!tidy.matches("(\\d{1,3} ){" + holes() + "}[XO]")) {
      throw new NotationException(
          "Expected the seeds in X's " + pits + " pits and store, then O's, then X or O to move");
    }
    int[] counts =
        Arrays.stream(tidy.split(" ")).limit(holes()).mapToInt(Integer::parseInt).toArray();
    if (Arrays.stream(counts).sum() != 2 * pits * seeds) {
      throw new NotationException("The seeds must add up to " + 2 * pits * seeds);
    }
    return settle(counts, Diagram.player(tidy.charAt(tidy.length() - 1)));
  }

  @Override
  public String movePrompt() {
    return "a pit";
  }

  /** Draws O's pits above X's. Seeds travel anticlockwise, so X's store is on the right. */
  @Override
  public String render(Holes board) {
    StringBuilder[] lines = {
      new StringBuilder(), new StringBuilder(), new StringBuilder(), new StringBuilder()
    };
    for (int number = 1; number <= pits; number++) {
      int above = pits + 1 - number;
      lines[0].append(String.format("%3s ", above));
      lines[1].append(String.format("(%2s)", board.counts.get(hole(Player.SECOND, above))));
      lines[2].append(String.format("(%2s)", board.counts.get(hole(Player.FIRST, number))));
      lines[3].append(String.format("%3s ", number));
    }
    return String.format(
        "O's pit  %s\n  O [%2s] %s\n         %s [%2s] X\nX's pit  %s",
        lines[0].toString().stripTrailing(),
        board.counts.get(store(Player.SECOND)),
        lines[1],
        lines[2],
        board.counts.get(store(Player.FIRST)),
        lines[3].toString().stripTrailing());
  }

  /** A mark is one character, so each hole is a panel of one square, with its count as caption. */
  @Override
  public Optional<Grid<Pit>> grid(Holes board) {
    List<Grid.Panel<Pit>> panels = new ArrayList<>();
    for (int panel = 0; panel < holes(); panel++) {
      int hole = holeOf(panel);
      Pit pit = new Pit(hole - hole(board.toMove, 1) + 1);
      Optional<Pit> move = Optional.of(pit).filter(legalMoves(board)::contains);
      char mark = board.counts.get(hole) == 0 ? Grid.Square.EMPTY : Diagram.mark(owner(hole));
      panels.add(
          new Grid.Panel<>(List.of(new Grid.Square<>(mark, move, false)), false)
              .holding(board.counts.get(hole)));
    }
    return Optional.of(new Grid<>(1, 1, panels));
  }

  @Override
  public GridStyle gridStyle() {
    return GridStyle.PITS;
  }

  @Override
  public OptionalInt gridPanelsPerRow() {
    return OptionalInt.of(pits + 1);
  }

  @Override
  public List<String> gridCaptions(Holes board) {
    return IntStream.range(0, holes())
        .mapToObj(panel -> board.counts.get(holeOf(panel)).toString())
        .toList();
  }

  @Override
  public Grid.Labels gridLabels() {
    return new Grid.Labels() {
      @Override
      public String panel(int panel) {
        int hole = holeOf(panel);
        Player owner = owner(hole);
        return Diagram.mark(owner)
            + (hole == store(owner) ? "" : String.valueOf(hole % (pits + 1) + 1));
      }
    };
  }

  /**
   * Returns the hole that a panel shows. O's pits run leftwards above X's, then come the stores.
   */
  private int holeOf(int panel) {
    return panel < pits
        ? 2 * pits - panel
        : panel == pits ? store(Player.SECOND) : panel - pits - 1;
  }

  /** Returns the position, with every seed in its owner's store if either side has run out. */
  private Holes settle(int[] counts, Player toMove) {
    if (inPits(counts, Player.FIRST) == 0 || inPits(counts, Player.SECOND) == 0) {
      for (Player player : Player.values()) {
        counts[store(player)] += inPits(counts, player);
        Arrays.fill(counts, hole(player, 1), store(player), 0);
      }
    }
    return new Holes(Arrays.stream(counts).boxed().toList(), toMove);
  }

  private int inPits(int[] counts, Player player) {
    return Arrays.stream(counts, hole(player, 1), store(player)).sum();
  }

  private int lead(Holes board, Player player) {
    return board.counts.get(store(player)) - board.counts.get(store(player.opponent()));
  }

  private String formatSide(Holes board, Player player) {
    return board.counts.subList(hole(player, 1), store(player) + 1).stream()
        .map(String::valueOf)
        .collect(joining(","));
  }

  private int holes() {
    return 2 * (pits + 1);
  }

  private int hole(Player player, int number) {
    return player == Player.FIRST ? number - 1 : pits + number;
  }

  private int store(Player player) {
    return hole(player, pits + 1);
  }

  private Player owner(int hole) {
    return hole <= pits ? Player.FIRST : Player.SECOND;
  }
}
