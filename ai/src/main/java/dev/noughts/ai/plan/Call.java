package dev.noughts.ai.plan;

import static java.util.stream.Collectors.toSet;

import dev.noughts.ai.entries.Books;
import dev.noughts.ai.game.History;
import dev.noughts.ai.game.TiedRules;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Schedule;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.result.Survey;
import dev.noughts.ai.solve.Question;
import dev.noughts.ai.table.Score;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Proof;
import dev.noughts.core.Value;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** One call to a solver: a workspace that is the call's alone while it lasts, and its limits. */
public record Call<B extends Board, M extends Move>(
    Workspace<B, M> space, Meter meter, Options<B> options, Ledger ledger) {
  public Call(Workspace<B, M> space, Meter meter, Options<B> options) {
    this(space, meter, options, new Ledger(meter));
  }

  public Knowledge<B, M> knowledge() {
    return space.shared;
  }

  /** Returns the value of a position and a best move. */
  public Finding<M> solve(B board) {
    return run(board, space.moves().ranked(board), Purpose.SOLVE, 0).position();
  }

  /** Returns the value of a position and of each of its moves. */
  public Survey<M> analyze(B board) {
    return run(board, space.moves().ranked(board), Purpose.ANALYZE, 0);
  }

  /** Returns a proof of a position's value; or unwinds, or throws {@link TooLarge}. */
  public Proof<B, M> prove(B board, int maxLines) {
    return new CertificatePlan<>(this, board).run(maxLines);
  }

  /** Returns whether the {@link Score} of a position reaches a goal; or unwinds. */
  public boolean reaches(B board, int goal) {
    Question<B> question = Question.about(board, goal);
    boolean valueAlone = question.plies() == Cursor.UNLIMITED;
    if (valueAlone && space.mayRepeat()) {
      // Only the tablebase can say that nobody wins.
      Value value = run(board, space.moves().ranked(board), Purpose.CERTIFY, 0).position().value();
      return settled(Score.boundsOf(value), goal);
    }
    Schedule.Lineup lineup = valueAlone ? Policy.FOR_VALUE : Policy.FOR_PROMISED_DISTANCE;
    Inquiry<B> inquiry = prover().aboutGoal(board, goal, lineup);
    return settled(prover().pursue(inquiry, Step.Patience.ENDLESS).bounds(), goal);
  }

  /**
   * Tells the searches of bounds that this call has proved of an unfinished position by other
   * means.
   */
  public void remember(B board, int bounds) {
    if (!space.mayRepeat()) {
      Key key = new Key();
      space.cursor.moveTo(board);
      space.cursor.key(key);
      int known = space.proofs.get(key.low(), key.high());
      space.proofs.put(key.low(), key.high(), Score.both(known, bounds), Long.MAX_VALUE);
    }
  }

  private boolean settled(int bounds, int goal) {
    if (!Score.settles(bounds, goal)) {
      meter.check();
      throw new TooLarge("no method can settle one of its positions");
    }
    return Score.lower(bounds) >= goal;
  }

  /** Prefers among equal moves the earliest of {@code moves}. The seed is for playouts. */
  public Survey<M> run(B board, List<M> moves, Purpose purpose, long seed) {
    if (moves.isEmpty()) {
      Finding<M> end = Finding.ofFinished(space.rules, board);
      return new Survey<>(
          options.margin() ? end.withMargin(space.margins().atEnd(board)) : end,
          Map.of(),
          List.of());
    }
    boolean mayTie = !options.history().seenTwice().isEmpty() && purpose != Purpose.CERTIFY;
    if (mayTie && purpose == Purpose.ANALYZE) {
      return withTies(board, moves, purpose, seed);
    }
    Survey<M> alone = new Plan<>(this, board, moves, purpose, seed).run();
    // Ties can spoil a win or a loss, but cannot make either side lose a draw.
    if (!mayTie || !alone.position().isDecisive()) {
      return alone;
    }
    Survey<M> now = withTies(board, moves, purpose, seed);
    // If that is too hard, a win whose line avoids the ties is still the best move to try.
    List<M> line = alone.position().line();
    return now.position().value() == Value.UNKNOWN
            && alone.position().value() == Value.WIN
            && !ties(board, line)
        ? new Survey<>(Finding.of(Value.UNKNOWN, line.subList(0, 1)), Map.of(), List.of())
        : now;
  }

  /**
   * Counts third appearances as finished draws. That depends on the past, so it gets its own
   * tables.
   */
  private Survey<M> withTies(B board, List<M> moves, Purpose purpose, long seed) {
    TiedRules<B, M> tied = new TiedRules<>(space.rules, board, options.history().seenTwice());
    Set<TiedRules.Visit<B>> seen =
        options.history().seen().stream()
            .map(it -> new TiedRules.Visit<>(it, false))
            .collect(toSet());
    Options<TiedRules.Visit<B>> same = options.withHistory(new History<>(seen, Set.of()));
    meter.info().follow(tied.initialBoard());
    try (Memory memory = space.memory.part(Policy.MEMORY_FOR_ONE_CALL)) {
      return new Knowledge<>(
              tied,
              space.shared.evaluation.through(tied, TiedRules.Visit::board),
              memory,
              /* book= */ false,
              space.policy,
              Books.none())
          .inWorkspace(
              own ->
                  new Call<>(own, meter, same, ledger)
                      .run(tied.initialBoard(), moves, purpose, seed));
    }
  }

  private boolean ties(B board, List<M> line) {
    B now = board;
    for (M move : line) {
      now = space.rules.apply(now, move);
      if (options.history().seenTwice().contains(now)) {
        return true;
      }
    }
    return false;
  }

  /** Works with nothing that earlier calls have found, within both these limits and the call's. */
  <T> T afresh(Limits work, Function<Call<B, M>, T> task) {
    Meter own = meter.forWork(work);
    try (Memory memory = space.memory.part(Policy.MEMORY_FOR_ONE_CALL)) {
      return space.shared.asNew(memory).inWorkspace(it -> task.apply(new Call<>(it, own, options)));
    } finally {
      meter.addNodes(own.nodes());
    }
  }

  Prover<B, M> prover() {
    return new Prover<>(space, meter, ledger);
  }

  /** Returns what the oracle, if there is one, knows at once of an unfinished position. */
  public Value oracleValue(B board) {
    return space.oracle.map(it -> it.value(board, meter)).orElse(Value.UNKNOWN);
  }

  /** Lets the oracle, if there is one, do whatever work it needs for a position and its moves. */
  void prepareOracle(B board) {
    space.oracle.ifPresent(
        oracle -> ledger.charge(Method.ORACLE, () -> oracle.prepare(board, Limits.NONE, meter)));
  }
}
