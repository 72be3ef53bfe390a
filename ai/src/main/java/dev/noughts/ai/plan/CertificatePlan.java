package dev.noughts.ai.plan;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.ai.certificate.Adviser;
import dev.noughts.ai.certificate.ProofBuilder;
import dev.noughts.ai.certificate.ShortEndings;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Booking;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Schedule;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Proof;
import dev.noughts.core.Value;
import dev.noughts.core.internal.ProofChecker;
import dev.noughts.core.internal.ProofMeter;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Runs a call that builds a certificate: the value first, and then a strategy that achieves it. Of
 * the ways to win it prefers a chain of immediate threats, each of which leaves only one reply to
 * cover, or else a short way.
 */
final class CertificatePlan<B extends Board, M extends Move> implements Adviser<B, M> {
  private final Call<B, M> call;
  private final Workspace<B, M> space;
  private final Meter meter;
  private final B start;
  private final Witness<B, M> witness;
  private long movesChosen;

  CertificatePlan(Call<B, M> call, B start) {
    this.call = call;
    this.space = call.space();
    this.meter = call.meter();
    this.start = start;
    this.witness = new Witness<>(call);
  }

  /** Returns the proof; or unwinds, or throws {@link TooLarge}. */
  Proof<B, M> run(int maxLines) {
    Value value =
        call.run(start, space.moves().ranked(start), Purpose.CERTIFY, 0).position().value();
    if (value == Value.UNKNOWN) {
      meter.check();
      throw new TooLarge(
          space.mayRepeat()
              ? "the positions do not fit in memory"
              : "the search cannot find the value");
    }
    Adviser<B, M> adviser =
        space
            .tablebase
            .flatMap(it -> it.covering(start))
            .<Adviser<B, M>>map(values -> new Lookup<>(space.rules, values, false))
            .orElse(this);
    ShortEndings<B, M> endings =
        new ShortEndings<>(
            space.cursor, value, space.rules.legalMoves(start).size(), meter.counter());
    try (Booking booking = space.memory.newBooking()) {
      Proof<B, M> proof =
          new ProofBuilder<>(space.rules, endings, adviser, value, maxLines, booking).build(start);
      if (!space.books.read().isEmpty()) {
        check(proof);
      }
      return proof;
    }
  }

  /** A book is the one source of values that this solver has not proved itself. */
  private void check(Proof<B, M> proof) {
    Optional<String> gap;
    try {
      gap =
          new ProofChecker<>(proof, new ProofMeter((lines, positions) -> meter.check())).firstGap();
    } catch (ProofMeter.LimitExceededException e) {
      throw new TooLarge(String.valueOf(e.getMessage()));
    }
    checkArgument(
        gap.isEmpty(),
        "A book has a false entry, since the proof that rests on it does not hold: %s",
        gap.orElse(""));
  }

  @Override
  public M goodMove(B board, boolean mustWin) {
    // Where positions repeat, only the fastest win is sure not to go round in a circle.
    Optional<M> move =
        space.mayRepeat() && mustWin
            ? fastestWin(board, Allowance.ALL)
            : onlyMove(board, mustWin).or(() -> mustWin ? win(board) : anyMove(board, 0));
    meter.check();
    return move.orElseThrow(() -> new TooLarge("the search cannot find a move in " + board));
  }

  /** One of the relevant moves keeps the goal, so a single one needs no search. */
  private Optional<M> onlyMove(B board, boolean mustWin) {
    Player attacker = mustWin ? board.toMove() : board.toMove().opponent();
    MoveList codes = new MoveList();
    space.cursor.moveTo(board);
    return space.cursor.relevantMoves(attacker, Cursor.UNLIMITED, codes) && codes.size() == 1
        ? Optional.of(space.cursor.decode(codes.get(0)))
        : Optional.empty();
  }

  private Optional<M> win(B board) {
    List<M> threats = space.moves().immediateThreats(board);
    Allowance forChain = threats.isEmpty() ? Allowance.ofNodes(0) : Policy.CERTIFICATE_THREAT_CHAIN;
    return meter
        .attempt(forChain, () -> chainByTheorem(board, threats))
        .or(() -> fastestWin(board, Policy.certificateShortWin(++movesChosen)))
        .or(() -> meter.attempt(forChain, () -> chainBySearch(board, threats)))
        .or(() -> anyMove(board, 1));
  }

  /**
   * Starts the shortest chain of threats that the game's theorems see. The cursor is on the board.
   */
  private Optional<M> chainByTheorem(B board, List<M> threats) {
    IntPredicate seen = plies -> space.cursor.canForceWin(board.toMove(), plies) == Verdict.YES;
    if (!seen.test(EndlessPlay.MAX_PLIES)) {
      return Optional.empty();
    }
    int plies = IntStream.iterate(1, n -> n + 1).filter(seen).findFirst().orElseThrow();
    return witness.find(board, threats, Score.goal(true, plies), 0);
  }

  private Optional<M> chainBySearch(B board, List<M> threats) {
    return wins(board, Cursor.UNLIMITED, Policy.FOR_THREAT_CHAIN)
        ? witness.find(board, threats, 1, 0)
        : Optional.empty();
  }

  private Optional<M> fastestWin(B board, Allowance allowance) {
    return meter
        .attempt(allowance, () -> distance(board))
        .flatMap(plies -> anyMove(board, Score.goal(true, plies)));
  }

  private Optional<Integer> distance(B board) {
    for (int plies = 1; plies <= EndlessPlay.MAX_PLIES; plies++) {
      space.cursor.moveTo(board);
      if (space.cursor.longestWin(board.toMove(), plies) == plies
          && wins(board, plies, Policy.FOR_DISTANCE)) {
        return Optional.of(plies);
      }
    }
    return Optional.empty();
  }

  private Optional<M> anyMove(B board, int goal) {
    return witness.find(board, space.moves().ranked(board), goal, 0);
  }

  private boolean wins(B board, int plies, Schedule.Lineup lineup) {
    return call.prover()
        .wins(new Question<>(board, board.toMove(), plies), lineup, Step.Patience.ENDLESS)
        .orElse(false);
  }
}
