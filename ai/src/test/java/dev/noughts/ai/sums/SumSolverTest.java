package dev.noughts.ai.sums;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.noughts.ai.Solver;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.solve.Answer;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.core.search.Part;
import dev.noughts.core.search.Sum;
import dev.noughts.testing.Nim;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SumSolverTest {
  /** An impartial game written out as its options. */
  private record Tree(List<Tree> options) implements Part {}

  private record Forest(List<Tree> trees, Player toMove) implements Board, Move {}

  private record Play(boolean misere) implements Rules<Forest, Forest> {
    @Override
    public Forest initialBoard() {
      return new Forest(List.of(), Player.FIRST);
    }

    @Override
    public Forest apply(Forest board, Forest move) {
      return move;
    }

    @Override
    public List<Forest> legalMoves(Forest board) {
      List<Forest> moves = new ArrayList<>();
      for (int i = 0; i < board.trees.size(); i++) {
        for (Tree option : board.trees.get(i).options) {
          List<Tree> trees = new ArrayList<>(board.trees);
          trees.set(i, option);
          moves.add(new Forest(trees, board.toMove.opponent()));
        }
      }
      return moves;
    }

    @Override
    public Optional<Outcome> outcome(Forest board) {
      return Optional.of(Outcome.winFor(misere ? board.toMove : board.toMove.opponent()))
          .filter(unused -> legalMoves(board).isEmpty());
    }
  }

  private static Answer moverWins(Sum sum, long bytes) {
    return new SumSolver(new Memory(bytes)).moverWins(sum, Limits.NONE, ProofChecks.unlimited());
  }

  /** Most of these games are wild: no Nim heap can stand for them. */
  @Property(seed = "1", tries = 300)
  void sumsOfRandomGamesAgreeWithMinimax(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int parts, @ForAll boolean misere) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Tree> games = new ArrayList<>(List.of(new Tree(List.of())));
    for (int i = 0; i < 6; i++) {
      games.add(
          new Tree(
              random
                  .ints(1 + random.nextInt(3), 0, games.size())
                  .distinct()
                  .mapToObj(games::get)
                  .toList()));
    }
    List<Tree> trees = random.ints(parts, 2, games.size()).mapToObj(games::get).toList();
    Value value = new PlainMinimax<>(new Play(misere)).of(new Forest(trees, Player.FIRST)).value();
    assertEquals(Answer.of(value == Value.WIN), moverWins(new Sum(trees, misere), 10_000_000));
    if (misere) {
      Meter.Counter counter = ProofChecks.unlimited().counter();
      PartForms reduced = new PartForms(new Memory(10_000_000));
      int[] forms = reduced.formsOf(trees, counter).orElseThrow();
      SumTable table = new SumTable(reduced.forms(), parts + random.nextInt(2));
      assertEquals(value == Value.WIN, table.wins(forms, counter));
    }
  }

  @Test
  void theProvisoKeepsAGameFromBeingTakenForTheEmptyOne() {
    Forms forms = new Forms();
    int two = forms.withOptions(new int[] {Forms.EMPTY, Forms.SINGLE_MOVE});
    assertEquals(Forms.EMPTY, forms.withOptions(new int[] {Forms.SINGLE_MOVE}));
    assertNotEquals(Forms.EMPTY, forms.withOptions(new int[] {two}));
  }

  @Tag("slow")
  @Test
  void partsThatDoNotFitInMemoryAreLeftToSearch() {
    Nim nim = new Nim(true, List.of(3, 5, 6)).withParts();
    assertEquals(Answer.DECLINED, moverWins(nim.asSum(nim.initialBoard()).orElseThrow(), 600));
    assertEquals(
        Value.LOSS,
        Solver.builder(nim)
            .memoryLimit(600)
            .withoutDistance()
            .build()
            .solve(nim.initialBoard())
            .value());
  }
}
