package dev.noughts.ai.book;

import com.google.common.base.Ticker;
import dev.noughts.ai.entries.Books;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Workers;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Adds to a book the positions that the best player can meet and cannot prove in time.
 *
 * <p>It goes down the game level by level, with the book's move for the player and every move for
 * the opponent. A position that a solver with empty tables proves in time needs no entry. If it is
 * a win, that proof covers all that can follow. If not, the opponent may err into a harder
 * position, so the walk goes on below it for as long as positions near it are anywhere near hard.
 *
 * <p>A player steers for any position that the book calls lost for the opponent, however hard its
 * proof was. So the winner is covered from each of those too.
 */
public final class OpeningBookMaker<B extends Board, M extends Move> {
  /** What a solver with empty tables made of a position. */
  private record Probe<M extends Move>(Finding<M> finding, long nanos) {}

  private final Knowledge<B, M> knowledge;
  private final Entries<B, M> book;
  private final NotatedRules<B, M> rules;
  private final long probeNanos;
  private final Meter meter;
  private final Set<B> coveredLosses = new HashSet<>();

  /** The walk shares {@code knowledge} between its threads, and stops when {@code meter} does. */
  public OpeningBookMaker(
      Knowledge<B, M> knowledge, Entries<B, M> book, Duration moveTime, Meter meter) {
    this.knowledge = knowledge;
    this.book = book;
    this.rules = book.rules();
    this.probeNanos = Policy.bookProbeNanos(moveTime);
    this.meter = meter;
  }

  /** Covers both seats, after solving the positions of the first plies in full; or unwinds. */
  public void fill(B start, int solvedPlies) {
    if (solvedPlies > 0 && rules.outcome(start).isEmpty()) {
      solveAll(start, solvedPlies - 1);
    }
    cover(List.of(start), start.toMove());
    cover(List.of(start), start.toMove().opponent());
  }

  /** Solves every position up to so many plies from {@code start}, with its distance and line. */
  private void solveAll(B start, int plies) {
    List<List<B>> levels = new ArrayList<>(List.of(List.of(start)));
    Set<B> seen = new HashSet<>();
    while (levels.size() <= plies) {
      levels.add(
          levels.get(levels.size() - 1).stream()
              .flatMap(board -> rules.legalMoves(board).stream().map(it -> rules.apply(board, it)))
              .filter(next -> rules.outcome(next).isEmpty() && seen.add(rules.canonical(next)))
              .toList());
    }
    // The deepest come first, since the values of the others follow from theirs.
    for (int ply = plies; ply >= 0; ply--) {
      meter.info().showStage(ply);
      Workers.map(
          meter,
          levels.get(ply),
          board -> {
            Finding<M> finding = run(knowledge, board, Purpose.SOLVE, Limits.NONE).finding;
            Books.addLine(book, board, finding, true);
            return finding;
          });
    }
  }

  /** Covers the games from {@code starts} in which the best player has this seat; or unwinds. */
  private void cover(List<B> starts, Player seat) {
    Set<B> seen = new HashSet<>();
    List<List<B>> level = starts.stream().map(start -> turnsOf(seat, start, seen)).toList();
    // One position that is out of reach must not hold up all the others.
    for (long limit = Policy.firstBookEffortNanos(probeNanos); !level.isEmpty(); limit *= 4) {
      List<B> tooHard = new ArrayList<>();
      for (int depth = 1; !level.isEmpty(); depth++) {
        meter.info().showStage(depth);
        List<B> entered = enter(level, limit, tooHard);
        coverWinners();
        level =
            entered.stream()
                .map(
                    board -> turnsOf(seat, rules.apply(board, bookMove(board).orElseThrow()), seen))
                .filter(siblings -> !siblings.isEmpty())
                .toList();
      }
      level = tooHard.stream().map(List::of).toList();
    }
  }

  private void coverWinners() {
    for (Player loser : Player.values()) {
      List<B> lost =
          book.all().stream()
              .filter(entry -> Score.upper(entry.bounds()) < 0 && entry.board().toMove() == loser)
              .map(Entry::board)
              .filter(coveredLosses::add)
              .toList();
      cover(lost, loser.opponent());
    }
  }

  /** Returns the new positions in which {@code seat} is next to move, from this one on. */
  private List<B> turnsOf(Player seat, B board, Set<B> seen) {
    if (rules.outcome(board).isPresent() || !seen.add(rules.canonical(board))) {
      return List.of();
    }
    return board.toMove() == seat
        ? List.of(board)
        : rules.legalMoves(board).stream()
            .flatMap(move -> turnsOf(seat, rules.apply(board, move), seen).stream())
            .toList();
  }

  /** Gives entries to those positions of a level that need one, and returns all that have one. */
  private List<B> enter(List<List<B>> level, long limit, List<B> tooHard) {
    List<B> all = level.stream().flatMap(List::stream).toList();
    List<Probe<M>> probes = Workers.map(meter, all, this::probe);
    List<Integer> wanted = new ArrayList<>();
    int first = 0;
    for (List<B> siblings : level) {
      int end = first + siblings.size();
      boolean nearHard =
          probes.subList(first, end).stream()
              .anyMatch(it -> it.nanos >= Policy.NEARLY_HARD * probeNanos);
      IntStream.range(first, end)
          .filter(
              i ->
                  isHard(probes.get(i)) || (nearHard && probes.get(i).finding.value() != Value.WIN))
          .forEach(wanted::add);
      first = end;
    }
    var unused = Workers.map(meter, wanted, i -> add(all.get(i), probes.get(i).finding, limit));
    wanted.stream().map(all::get).filter(it -> bookMove(it).isEmpty()).forEach(tooHard::add);
    return all.stream().filter(board -> bookMove(board).isPresent()).toList();
  }

  private boolean isHard(Probe<M> probe) {
    return probe.finding.value() == Value.UNKNOWN;
  }

  /** A position that has an entry counts as hard, so that a second run goes on as the first did. */
  private Probe<M> probe(B board) {
    return bookMove(board).isPresent()
        ? new Probe<>(Finding.of(Value.UNKNOWN, List.of()), probeNanos)
        : knowledge.afresh(
            List.of(),
            Policy.MEMORY_FOR_ONE_CALL,
            blank -> run(blank, board, Purpose.CERTIFY, probeNanos));
  }

  private boolean add(B board, Finding<M> probed, long limit) {
    if (bookMove(board).isPresent()) {
      return true;
    }
    Finding<M> proved =
        probed.value() == Value.UNKNOWN
            ? run(knowledge, board, Purpose.CERTIFY, limit).finding
            : probed;
    if (proved.value() == Value.UNKNOWN) {
      return false;
    }
    // Any move keeps a loss, so it gets the one that the player would choose to hold out.
    Finding<M> played =
        proved.value() == Value.LOSS
            ? run(knowledge, board, Purpose.PLAY, probeNanos).finding
            : proved;
    Finding<M> valueAlone = Finding.of(proved.value(), played.line());
    book.add(new Entry<>(board, valueAlone.bounds(), Optional.of(played.line().get(0))));
    return true;
  }

  private Optional<M> bookMove(B board) {
    return book.move(board, rules.legalMoves(board));
  }

  private Probe<M> run(Knowledge<B, M> solver, B board, Purpose purpose, long nanos) {
    Meter own = new Meter(new Limits(nanos, Limits.NONE, 1), Ticker.systemTicker(), it -> {});
    Finding<M> finding =
        solver.inWorkspace(
            space ->
                new Call<>(space, own, Options.<B>usual())
                    .run(board, space.moves().ranked(board), purpose, 0)
                    .position());
    meter.addNodes(own.nodes());
    return new Probe<>(finding, own.elapsed().toNanos());
  }
}
