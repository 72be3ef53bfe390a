package dev.noughts.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.testing.Maze;
import dev.noughts.testing.Maze.Door;
import dev.noughts.testing.Maze.Spot;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The checker, on strategies that no solver has made. */
class ProofTest {
  private static final Nim NIM = new Nim(false, List.of(2, 2));

  @Property(seed = "1", tries = 600)
  void aRandomStrategyNeverProvesAFalseValue(
      @ForAll long seed, @ForAll @IntRange(max = 3) int lookahead, @ForAll boolean symmetric) {
    Maze maze = new Maze(6, seed);
    Random random = new Random(seed);
    Map<Spot, Door> moves = new LinkedHashMap<>();
    for (Spot spot : PlainMinimax.reachable(maze, maze.initialBoard())) {
      List<Door> doors = maze.legalMoves(spot);
      if (!doors.isEmpty() && random.nextBoolean()) {
        moves.put(spot, doors.get(random.nextInt(doors.size())));
      }
    }
    Value truth = new PlainMinimax<>(maze).of(maze.initialBoard()).value();
    for (Value claim : List.of(Value.WIN, Value.DRAW, Value.LOSS)) {
      Proof<Spot, Door> proof =
          Proof.of(maze, maze.initialBoard(), claim, moves).withLookahead(lookahead);
      assertTrue(
          claim == truth || (symmetric ? proof.withSymmetry() : proof).firstGap().isPresent());
    }
  }

  @Test
  void movesThatKeepAWinProveItUnlessTheyGoRoundInACircle() {
    Set<Boolean> verdicts = new HashSet<>();
    for (long seed = 0; seed < 300; seed++) {
      Maze maze = new Maze(12, seed);
      PlainMinimax<Spot, Door> minimax = new PlainMinimax<>(maze);
      Spot start = maze.initialBoard();
      if (minimax.of(start).value() == Value.WIN) {
        Maze bound = withFirstBoundToAWinningMove(12, seed, minimax);
        PlainMinimax<Spot, Door> played = new PlainMinimax<>(bound);
        Map<Spot, Door> moves = new LinkedHashMap<>();
        PlainMinimax.reachable(bound, start).stream()
            .filter(spot -> spot.toMove() == Player.FIRST && maze.outcome(spot).isEmpty())
            .sorted(Comparator.comparingInt(spot -> -played.of(spot).plies()))
            .forEach(spot -> moves.put(spot, bound.legalMoves(spot).get(0)));
        boolean ends = played.of(start).value() == Value.WIN;
        assertEquals(ends, Proof.of(maze, start, Value.WIN, moves).firstGap().isEmpty(), "" + seed);
        verdicts.add(ends);
      }
    }
    assertEquals(Set.of(true, false), verdicts);
  }

  private static Maze withFirstBoundToAWinningMove(
      int rooms, long seed, PlainMinimax<Spot, Door> minimax) {
    return new Maze(rooms, seed) {
      @Override
      public List<Door> legalMoves(Spot board) {
        List<Door> all = super.legalMoves(board);
        return board.toMove() == Player.SECOND
            ? all
            : all.stream()
                .filter(door -> minimax.of(board, door).value() == Value.WIN)
                .limit(1)
                .toList();
      }
    };
  }

  @Test
  void aSideThatCanMoveForEverHasNotLost() {
    Maze loop =
        new Maze(1, 0) {
          @Override
          public List<Door> legalMoves(Spot board) {
            return List.of(new Door(0, true));
          }
        };
    Spot start = loop.initialBoard();
    assertEquals(
        Optional.of("the other side can move for ever through a0"),
        Proof.of(loop, start, Value.LOSS, Map.of()).firstGap());
    assertEquals(
        Optional.empty(),
        Proof.of(loop, start, Value.DRAW, Map.of(start, new Door(0, true))).firstGap());
  }

  @Test
  void aGapIsNamedWithTheLineThatLeadsToIt() {
    assertEquals(
        Optional.of("after 1,1 in 2-1b, 0-1b has no line further down"),
        gap(new Nim.Take(0, 1), 0));
    assertEquals(Optional.empty(), gap(new Nim.Take(0, 1), 1));
    assertEquals(
        Optional.of("after 2,2 in 2-1b, the move is not legal"), gap(new Nim.Take(1, 2), 1));
  }

  private static Optional<String> gap(Nim.Take move, int lookahead) {
    Nim.Heaps start = NIM.parseBoard("2-1b");
    return Proof.of(NIM, start, Value.WIN, Map.of(start, move)).withLookahead(lookahead).firstGap();
  }

  @Test
  void theCanonicalFormIsTrustedOnlyWhereTheProofSaysSo() {
    Nim wrong =
        new Nim(false, List.of(2, 2)) {
          @Override
          public Heaps canonical(Heaps board) {
            return parseBoard("1-0a");
          }
        };
    Proof<Nim.Heaps, Nim.Take> proof =
        Proof.of(
            wrong,
            wrong.initialBoard(),
            Value.WIN,
            Map.of(wrong.parseBoard("1-0a"), new Nim.Take(0, 1)));
    assertEquals(Optional.of("2-2a has no line further down"), proof.firstGap());
    assertEquals(Optional.empty(), proof.withSymmetry().firstGap());
  }

  /** The first player moves {@code length} times in a row, and then the game ends as given. */
  private static Maze corridor(int length, Outcome end) {
    return new Maze(1, 0) {
      @Override
      public List<Door> legalMoves(Spot board) {
        return board.room() == length ? List.of() : List.of(new Door(board.room() + 1, true));
      }

      @Override
      public Spot apply(Spot board, Door move) {
        return new Spot(move.room(), Player.FIRST);
      }

      @Override
      public Optional<Outcome> outcome(Spot board) {
        return board.room() == length ? Optional.of(end) : Optional.empty();
      }
    };
  }

  @Test
  void theOtherSideMayMoveAnyNumberOfTimesInARow() {
    for (Outcome end : Outcome.values()) {
      Maze corridor = corridor(50_000, end);
      Proof<Spot, Door> proof = Proof.of(corridor, corridor.initialBoard(), Value.LOSS, Map.of());
      assertEquals(end == Outcome.SECOND_WINS, proof.firstGap().isEmpty());
    }
  }

  /** A false claim about a game that never ends, in which each side always has 100 moves. */
  private static Proof<Spot, Door> wideProof(Runnable onMove) {
    List<Door> doors = IntStream.range(0, 100).mapToObj(room -> new Door(room, false)).toList();
    Maze wide =
        new Maze(1, 0) {
          @Override
          public List<Door> legalMoves(Spot board) {
            return doors;
          }

          @Override
          public Spot apply(Spot board, Door move) {
            onMove.run();
            return new Spot(move.room(), board.toMove().opponent());
          }

          @Override
          public Optional<Outcome> outcome(Spot board) {
            return Optional.empty();
          }
        };
    return Proof.of(wide, wide.initialBoard(), Value.WIN, Map.of());
  }

  @Test
  void aLookaheadPastTheLimitIsRefusedAndNotCalledAGap() {
    Proof<Spot, Door> proof = wideProof(() -> {});
    assertEquals(Optional.of("a0 has no line further down"), proof.withLookahead(5).firstGap());
    assertEquals(
        "Looking 7 plies ahead from a0 would pass the checker's limit of 5,000,000 positions",
        assertThrows(IllegalStateException.class, proof.withLookahead(9)::firstGap).getMessage());
  }

  @Test
  void anInterruptStopsACheckThatIsUnderWay() {
    Proof<Spot, Door> proof = wideProof(Thread.currentThread()::interrupt).withLookahead(9);
    try {
      assertThrows(CancellationException.class, proof::firstGap);
    } finally {
      assertTrue(Thread.interrupted());
    }
  }
}
