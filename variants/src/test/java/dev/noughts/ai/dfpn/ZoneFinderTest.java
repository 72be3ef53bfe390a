package dev.noughts.ai.dfpn;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.eval.Cursors;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.solve.Answer;
import dev.noughts.ai.solve.ParallelSearch;
import dev.noughts.ai.solve.ProofMethod;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.RelevanceZone;
import dev.noughts.testing.ProofChecks;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.CellSet;
import dev.noughts.variants.lines.LineSet;
import dev.noughts.variants.positional.LineView;
import dev.noughts.variants.positional.MakerMakerCursor;
import dev.noughts.variants.positional.Marks;
import dev.noughts.variants.positional.Theorem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/**
 * Holds the zones of whole proofs to their definition: the win survives every set of extra marks
 * that the slacks allow. It lies here because it needs a game of lines.
 */
class ZoneFinderTest {
  private static final int SAMPLES = 60;

  /** Any marks, whatever their numbers. */
  private record Position(Marks marks) implements Board {
    @Override
    public Player toMove() {
      return marks.toMove();
    }
  }

  private record Mark(int cell) implements Move {}

  private static Cursors<Position, Mark> cursors(LineSet lines) {
    LineView<Position, Mark> view =
        new LineView<>(lines, lines.symmetries(), Position::marks, Mark::new);
    return Cursors.from(() -> new MakerMakerCursor<>(view, Theorem.holdingFor(lines)));
  }

  private static Position position(
      LineSet lines, Collection<Integer> crosses, Collection<Integer> noughts, Player toMove) {
    return new Position(
        new Marks(
            CellSet.of(lines.cells, crosses::contains),
            CellSet.of(lines.cells, noughts::contains),
            toMove,
            false));
  }

  private static boolean crossesWin(ProofMethod<Position> method, Position board) {
    return method.attempt(new Question<>(board, Player.FIRST), Limits.NONE, ProofChecks.unlimited())
        == Answer.YES;
  }

  @Property(seed = "34", tries = 250)
  void aWinSurvivesTheMarksThatItsZoneAllows(
      @ForAll long seed, @ForAll Player toMove, @ForAll @IntRange(min = 2, max = 4) int marks) {
    LineSet lines = Box.rectangle(5, 6, 4).lines();
    Random random = new Random(new SplittableRandom(seed).nextLong());
    List<Integer> cells = new ArrayList<>(IntStream.range(0, lines.cells).boxed().toList());
    Collections.shuffle(cells, random);
    List<Integer> crosses = cells.subList(0, Math.min(marks, 3));
    List<Integer> noughts = cells.subList(crosses.size(), crosses.size() + marks - 1);
    Optional<Zone> zone = zoneOfWin(lines, position(lines, crosses, noughts, toMove));
    Statistics.collect(zone.isPresent());
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 25));

    List<Integer> empty =
        new ArrayList<>(cells.subList(crosses.size() + noughts.size(), cells.size()));
    ProofMethod<Position> judge =
        ParallelSearch.alphaBeta(cursors(lines), new Table(new Memory(Limits.NONE)));
    for (int sample = 0; sample < SAMPLES && zone.isPresent(); sample++) {
      Collections.shuffle(empty, random);
      List<Integer> more = new ArrayList<>(noughts);
      more.addAll(allowedMarks(zone.get(), empty));
      Position harder = position(lines, crosses, more, toMove);
      assertTrue(
          lines.linesIn(harder.marks.noughts()).isEmpty() && crossesWin(judge, harder),
          crosses + " against " + more);
    }
  }

  private static Optional<Zone> zoneOfWin(LineSet lines, Position board) {
    Cursors<Position, Mark> cursors = cursors(lines);
    Memory memory = new Memory(Limits.NONE);
    ProofNumberTable table =
        new ProofNumberTable(MoveFilter.ALL_MOVES, new Table(memory), new Table(memory));
    if (!crossesWin(
        new ParallelSearch<>(
            cursors, ProofNumberSearch.factory(table.filter(), table.proofs(), table.open())),
        board)) {
      return Optional.empty();
    }
    cursors.cursor().moveTo(board);
    return new ZoneFinder(
            cursors.cursor(),
            cursors.own().evaluator(),
            table,
            Player.FIRST,
            ProofChecks.unlimited().counter())
        .find(NewMarks.NONE);
  }

  /** Takes the first cell with a slack of at least 1, another of at least 2, and another of 3. */
  private static Set<Integer> allowedMarks(Zone zone, List<Integer> empty) {
    Set<Integer> allowed = new HashSet<>();
    for (int earlier = RelevanceZone.MOST_SLACK - 1; earlier >= 0; earlier--) {
      Zone wider = new Zone();
      wider.include(zone, earlier);
      empty.stream()
          .filter(cell -> !wider.contains(cell) && !allowed.contains(cell))
          .findFirst()
          .ifPresent(allowed::add);
    }
    return allowed;
  }
}
