package dev.noughts.ai.plan;

import com.google.common.base.Suppliers;
import dev.noughts.ai.graph.Retrograde;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Method;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.policy.Purpose;
import dev.noughts.ai.policy.Step;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.result.Survey;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs one call on an unfinished position, step by step as the {@link Policy} says. */
final class Plan<B extends Board, M extends Move> {
  private final Call<B, M> call;
  private final Workspace<B, M> space;
  private final Meter meter;
  private final B board;
  private final List<M> moves;
  private final Purpose purpose;
  private final long seed;
  private final Options<B> options;
  private final CallResults<B, M> found;
  private final Margins<B, M> margins;
  private final Supplier<Inquiry<B>> aboutValue = Suppliers.memoize(this::startInquiry);
  private final Map<M, Inquiry<B>> aboutMoves = new LinkedHashMap<>();
  private Optional<Retrograde<B>> tablebase = Optional.empty();
  private boolean defended;

  Plan(Call<B, M> call, B board, List<M> moves, Purpose purpose, long seed) {
    this.call = call;
    this.space = call.space();
    this.meter = call.meter();
    this.board = board;
    this.moves = moves;
    this.purpose = purpose;
    this.seed = seed;
    this.options = call.options();
    this.found = new CallResults<>(call, board, moves);
    this.margins = new Margins<>(call, board, moves, found);
  }

  Survey<M> run() {
    // A book's move keeps only the value, which is too little where play can go round in circles.
    Optional<Finding<M>> fromBook =
        purpose == Purpose.PLAY
                && found.position().isEmpty()
                && !space.mayRepeat()
                && !space.hasMargins()
            ? space.books.finding(board, moves)
            : Optional.empty();
    if (fromBook.isPresent()) {
      found.setPosition(fromBook.get());
      return found.survey(false);
    }
    Survey<M> survey = search();
    // This comes before the margins, whose best move need not keep the distance.
    space.books.keep(board, survey);

    return margins.addTo(survey);
  }

  private Survey<M> search() {
    tablebase = space.tablebase.flatMap(it -> it.covering(board));
    if (meter.info().follows(board)) {
      meter.info().followMoves(() -> KnownBounds.moveValues(space, board, moves, meter));
    }
    List<Step> steps = new ArrayList<>(space.policy.steps(purpose, space.mayRepeat(), meter));
    if (purpose == Purpose.PLAY && space.bookReach().mayHold(call, board, moves, seed)) {
      steps.add(0, Policy.AFTER_THE_BOOK);
    }
    for (Step step : steps) {
      if (tablebase.isEmpty() && isNeeded(step.task())) {
        Allowance allowance =
            step.task() == Step.Task.GUESS
                ? step.allowance()
                : Policy.withinDepth(step.allowance(), meter);
        meter.run(allowance, () -> perform(step));
        // What a step has proved is kept, even if a limit has cut the step short.
        meter.withNoNodes(() -> record(step.task()));
      }
    }
    boolean eachMove = purpose == Purpose.ANALYZE;
    return tablebase.isPresent()
        ? new Lookup<>(space.rules, tablebase.get(), options.distance())
            .survey(board, moves, eachMove)
        : found.survey(eachMove);
  }

  private boolean isNeeded(Step.Task task) {
    return switch (task) {
      case TABLEBASE ->
          space.mayRepeat()
              && (purpose == Purpose.ANALYZE
                  || found.position().filter(Finding::isDecisive).isEmpty());
      case VALUE -> found.position().isEmpty();
      // A player that merely keeps a win may go round in circles.
      case DISTANCE ->
          (options.distance() || (purpose == Purpose.PLAY && space.mayRepeat()))
              && found.position().filter(Finding::lacksDistance).isPresent()
              && !(purpose == Purpose.PLAY && margins.hasMove());
      case MARGIN ->
          margins.isOpen()
              && (purpose == Purpose.PLAY ? found.position().isPresent() : options.margin());
      case MOVE_VALUES -> !found.movesValued(Value.UNKNOWN).isEmpty();
      case MOVE_DISTANCES -> options.distance();
      case MOVE_MARGINS -> options.margin();
      // With no limit, guess again only while a proof that will finish is still running.
      case GUESS ->
          lacksDefence()
              || (lacksLines()
                  && (meter.isLimited() || !found.hasGuesses() || aboutValue.get().mayEnd()));
    };
  }

  /**
   * A model proves losses that are still far off, where the choice of move matters to a fallible
   * winner.
   */
  private boolean lacksDefence() {
    return !defended
        && space.cursors.own().evaluator().hasOdds()
        && found
            .position()
            .filter(it -> it.value() == Value.LOSS && it.lacksDistance())
            .isPresent();
  }

  private boolean lacksLines() {
    return found.position().isEmpty()
        || (purpose == Purpose.ANALYZE && found.movesValued(Value.WIN).size() < options.lines());
  }

  private void perform(Step step) {
    switch (step.task()) {
      case TABLEBASE -> tablebase = call.ledger().charge(Method.RETROGRADE, this::listPositions);
      case VALUE -> {
        call.prover().pursue(aboutValue.get(), step.patience());
        findWitness();
      }
      case DISTANCE ->
          found.setPosition(withDistance(board, moves, found.position().orElseThrow()));
      case MARGIN -> margins.measurePosition();
      case MOVE_VALUES -> valueMoves(step.patience());
      case MOVE_DISTANCES ->
          forEachMove(Finding::lacksDistance, move -> found.setMove(measure(move)));
      case MOVE_MARGINS ->
          forEachMove(it -> !margins.knows(it.line().get(0)), margins::measureMove);
      case GUESS -> guess();
    }
  }

  private void guess() {
    HeuristicSearch<B, M> search = new HeuristicSearch<>(call, board, seed);
    if (lacksDefence()) {
      defended = true;
      search
          .bestCandidate(moves, Policy.defence(purpose))
          .ifPresent(it -> found.setPosition(Finding.of(Value.LOSS, List.of(it.move()))));
    } else {
      found.setGuesses(search.among(found.movesValued(Value.UNKNOWN), guessesWanted()));
    }
  }

  private int guessesWanted() {
    return purpose == Purpose.ANALYZE ? Math.max(Options.GUESSES, options.lines()) : 1;
  }

  private void record(Step.Task task) {
    if (task == Step.Task.VALUE && found.position().isEmpty()) {
      findWitness();
    } else if (task == Step.Task.MOVE_VALUES) {
      recallMoves();
      aboutMoves.forEach(
          (move, after) ->
              found.addValue(
                  move, movesAgain(after.board()) ? after.value() : after.value().opposite()));
    }
  }

  private Optional<Retrograde<B>> listPositions() {
    return space.tablebase.orElseThrow().cover(board, meter);
  }

  private Inquiry<B> startInquiry() {
    int known = new KnownBounds<>(space, board, meter).bounds();
    return call.prover().aboutValue(board, known, Policy.FOR_VALUE);
  }

  /** A value counts only together with a move that keeps it. */
  private void findWitness() {
    Value value = aboutValue.get().value();
    Witness<B, M> witness = new Witness<>(call);
    Optional<M> move =
        switch (value) {
          case WIN -> witness.find(board, moves, 1, 0);
          case DRAW -> witness.find(board, moves, 0, Policy.tieBreakNodes(purpose));
          case LOSS -> Optional.of(space.tactics().safest(board, moves));
          case UNKNOWN -> Optional.empty();
        };
    move.ifPresent(it -> found.setPosition(Finding.of(value, List.of(it))));
  }

  private void valueMoves(Step.Patience patience) {
    meter.run(Policy.ORACLE_FOR_MOVES, () -> call.prepareOracle(board));
    recallMoves();
    Function<M, Inquiry<B>> start =
        move ->
            call.prover().aboutValue(space.rules.apply(board, move), Table.ABSENT, Policy.FOR_MOVE);
    call.prover()
        .firstWanted(
            found.movesValued(Value.UNKNOWN),
            move -> aboutMoves.computeIfAbsent(move, start),
            unused -> false,
            patience);
  }

  private void recallMoves() {
    KnownBounds<B, M> known = new KnownBounds<>(space, board, meter);
    moves.forEach(move -> found.addValue(move, Score.valueOf(known.bounds(move))));
  }

  /** Each move gets an equal part of what is left, so that a hard one does not starve the rest. */
  private void forEachMove(Predicate<Finding<M>> lacks, Consumer<M> work) {
    List<M> lacking = moves.stream().filter(move -> lacks.test(found.of(move))).toList();
    for (int i = 0; i < lacking.size() && !meter.isExhausted(); i++) {
      M move = lacking.get(i);
      meter.run(Allowance.ofShare(1.0 / (lacking.size() - i)), () -> work.accept(move));
    }
  }

  private Finding<M> measure(M move) {
    B next = space.rules.apply(board, move);
    Value value = found.of(move).value();
    Finding<M> after =
        space.rules.outcome(next).isPresent()
            ? Finding.ofFinished(space.rules, next)
            : withDistance(
                next,
                space.moves().ranked(next),
                Finding.of(movesAgain(next) ? value : value.opposite(), List.of()));
    return after.before(move, movesAgain(next));
  }

  private Finding<M> withDistance(B position, List<M> order, Finding<M> proved) {
    boolean promised = moves.size() <= Policy.MOVES_WITH_PROMISED_DISTANCE || space.mayRepeat();
    return new DistanceSearch<>(call, position, proved.value(), promised)
        .refine(order, proved, purpose);
  }

  private boolean movesAgain(B next) {
    return next.toMove() == board.toMove();
  }
}
