package dev.noughts.ai.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.Progress;
import dev.noughts.ai.Solver;
import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.eval.GameEstimate;
import dev.noughts.ai.eval.TraitSampler;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Rules;
import dev.noughts.core.Value;
import dev.noughts.testing.DotsAndBoxes;
import dev.noughts.testing.PlainMinimax;
import dev.noughts.testing.ProofChecks;
import dev.noughts.testing.RandomPlay;
import dev.noughts.testing.Rehooked;
import example.games.Othello;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AlphaBetaChooserTest {
  private static final DotsAndBoxes BOXES = new DotsAndBoxes(2, 2);

  private static <B extends Board, M extends Move> AlphaBetaChooser<B, M> chooser(
      Rules<B, M> rules, boolean selective) {
    Memory memory = new Memory(Tenant.SHARED_BYTES);
    Cursors<B, M> cursors = Cursors.of(rules, new GameEstimate<>(), memory);
    Traits sampled =
        new TraitSampler<>(rules).traits(cursors, rules.initialBoard(), ProofChecks.unlimited());
    Traits traits =
        new Traits(
            sampled.cursor(),
            sampled.repeats(),
            sampled.forcedMoves(),
            sampled.threats(),
            selective,
            sampled.branching(),
            sampled.estimateSpread());
    return new AlphaBetaChooser<>(cursors, new Table(memory), traits);
  }

  /** Reductions and margins only put a move off, so a look that runs to its end misses nothing. */
  @Property(seed = "1", tries = 200)
  void withNoLimitItFindsTheValue(
      @ForAll long seed,
      @ForAll @IntRange(min = 3, max = 10) int plies,
      @ForAll boolean selective) {
    DotsAndBoxes.Sheet board = RandomPlay.after(BOXES, plies, seed);
    PlainMinimax<DotsAndBoxes.Sheet, DotsAndBoxes.Edge> minimax = new PlainMinimax<>(BOXES);
    Value value = minimax.of(board).value();
    RatedLine<DotsAndBoxes.Edge> choice =
        chooser(BOXES, selective)
            .choose(new Chooser.Request<>(board, BOXES.legalMoves(board)), ProofChecks.unlimited())
            .get(0);
    assertEquals(value, minimax.of(board, choice.move()).value());
    assertEquals(value == Value.LOSS, choice.seemsLost());
    assertEquals(value == Value.WIN, choice.score() > Estimates.MAX);
  }

  @Test
  void progressShowsTheDepthAndALegalLine() {
    assertProgressIsShown(new DotsAndBoxes(3, 3));
    assertProgressIsShown(Rehooked.plain(new Othello(6)));
  }

  private static <B extends Board, M extends Move> void assertProgressIsShown(Rules<B, M> rules) {
    List<Progress> shown = new ArrayList<>();
    Solver.builder(rules)
        .timeLimit(Duration.ofSeconds(20))
        .onProgress(
            progress -> {
              if (progress.depth() > 0 && progress.line().size() > 1) {
                shown.add(progress);
                Thread.currentThread().interrupt();
              }
            })
        .build()
        .solve(rules.initialBoard());
    assertTrue(Thread.interrupted());
    B board = rules.initialBoard();
    for (Move move : shown.get(0).line()) {
      List<M> legal = rules.legalMoves(board);
      board = rules.apply(board, legal.get(legal.indexOf(move)));
    }
    assertFalse(board.equals(rules.initialBoard()));
  }
}
