package dev.noughts.core.testing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Rules;
import dev.noughts.core.search.Cursor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one seeded game, and runs the checks on its positions and on others near them. */
final class Trial<B extends Board, M extends Move> {
  private static final int MAX_MOVES = 20_000;
  private static final int MAX_MOVES_IF_REPEATING = 200;

  /** One game in so many puts off its end, so that minimax also meets endgames with few moves. */
  private static final int PROLONGED_ONE_IN = 5;

  private static final int MAX_PROLONGED_MOVES = 150;

  /** A game with so many plies beyond the reach of minimax gets the full steps below. */
  private static final double PLIES_FOR_FULL_EFFORT = 40;

  private static final int PROBE_STEPS = 10_000;
  private static final int SHORT_WIN_STEPS = 20_000;
  private static final int TRANSPOSITION_STEPS = 60_000;
  private static final int MIN_TRANSPOSITION_STEPS = 500;
  private static final int COLLISION_STEPS = 30_000;
  private static final int OTHER_SIDE_STEPS = 2_000;
  private static final int OTHER_SIDE_POSITIONS = 8;
  private static final int PROBE_DEPTH = 3;

  /** The checks that need a cursor. */
  private record WithCursor<B extends Board, M extends Move>(
      CursorChecks<B, M> walker, VerdictChecks<B, M> verdicts, KeyChecks<B, M> keys) {}

  private final Rules<B, M> rules;
  private final Minimax<B, M> minimax;
  private final BoundedSearch<B, M> search;
  private final CanonicalChecks<B, M> canonical;
  private final Optional<FeatureChecks<B, M>> features;
  private final long seed;
  private final Random random;
  private final List<Line<B, M>> unsolved = new ArrayList<>();
  private @Nullable WithCursor<B, M> cursor;
  private boolean sawEstimate;

  /** The position that is being checked, to name in a failure. */
  private @Nullable Line<B, M> current;

  Trial(Rules<B, M> rules, Minimax<B, M> minimax, long seed) {
    this.rules = rules;
    this.minimax = minimax;
    this.search = new BoundedSearch<>(rules, minimax);
    this.canonical = new CanonicalChecks<>(rules, minimax, search);
    this.features = rules.learningFeatures().map(FeatureChecks::new);
    this.seed = seed;
    // Random starts alike for neighbouring seeds, so the seed is mixed first.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  static void require(boolean condition, String problem, Object... details) {
    if (!condition) {
      fail(problem, details);
    }
  }

  static void fail(String problem, Object... details) {
    throw new AssertionError(Strings.lenientFormat(problem, details));
  }

  static void failForRepeating(String position) {
    fail(
        "The game may never end: it repeats %s. If endless play is a draw, let mayRepeat() return true",
        position);
  }

  /** Adds to a failure what is needed to replay it. */
  static AssertionError failure(Throwable cause, String seed, @Nullable Line<?, ?> line) {
    String problem =
        cause instanceof AssertionError ? cause.getMessage() : "The game threw " + cause;
    List<?> moves = line == null ? List.of() : line.namedMoves();
    return new AssertionError(
        problem + "\n  seed: " + seed + "\n  moves from the start: " + moves, cause);
  }

  void run() {
    try {
      Line<B, M> game = play();
      ValueChecks<B, M> values = new ValueChecks<>(rules, search);
      cursor = rules.newCursor().map(this::checksFor).orElse(null);
      checkEachPosition(game, values);
      probe(values);
      checkShortWins(game, values);
      checkTranspositions(game);
    } catch (AssertionError | RuntimeException e) {
      throw failure(e, String.valueOf(seed), current);
    }
  }

  boolean sawEstimate() {
    return sawEstimate;
  }

  boolean solvedWholeGame() {
    return unsolved.isEmpty();
  }

  private WithCursor<B, M> checksFor(Cursor<B, M> walked) {
    Cursor<B, M> fresh = rules.newCursor().orElseThrow();
    require(fresh != walked, "newCursor must return a new cursor each time");
    KeyChecks<B, M> keys = new KeyChecks<>(rules, fresh, minimax, search);
    CursorChecks<B, M> walker = new CursorChecks<>(rules, walked, keys);
    return new WithCursor<>(walker, new VerdictChecks<>(walked, walker, search), keys);
  }

  private Line<B, M> play() {
    RulesChecks<B, M> checks = new RulesChecks<>(rules);
    Set<B> seen = new HashSet<>();
    List<M> moves = new ArrayList<>();
    for (Line<B, M> line = Line.start(rules); ; ) {
      current = line;
      B board = line.board();
      int ply = line.length();
      if (!seen.add(board) && !rules.mayRepeat()) {
        failForRepeating(line.toString());
      }
      require(ply < MAX_MOVES, "The game has not ended after %s moves", MAX_MOVES);
      List<M> legal = checks.legalMoves(board);
      if (legal.isEmpty() || (rules.mayRepeat() && ply == MAX_MOVES_IF_REPEATING)) {
        checks.checkIllegalMovesAreRefused(board, moves);
        return line;
      }
      M move = chooseMove(line, legal);
      checks.checkIllegalMovesAreRefused(board, moves.subList(Math.max(0, ply - 2), ply));
      if (rules instanceof NotatedRules<B, M> notated) {
        new TeachingChecks<>(notated).check(board, move);
      }
      line = checks.play(line, move);
      moves.add(move);
    }
  }

  private M chooseMove(Line<B, M> line, List<M> legal) {
    boolean prolonged = Math.floorMod(seed + 1, PROLONGED_ONE_IN) == 0;
    if (!prolonged || line.length() > MAX_PROLONGED_MOVES) {
      return legal.get(random.nextInt(legal.size()));
    }
    List<M> shuffled = new ArrayList<>(legal);
    Collections.shuffle(shuffled, random);
    return shuffled.stream()
        .filter(it -> !line.then(it).isOver())
        .findFirst()
        .orElse(shuffled.get(0));
  }

  /** Works back from the end, so that minimax reaches as far up the game as it can afford. */
  private void checkEachPosition(Line<B, M> game, ValueChecks<B, M> values) {
    List<Line<B, M>> lines = game.prefixes();
    if (cursor != null) {
      cursor.walker.moveTo(lines.get(0));
      for (Line<B, M> next : lines.subList(1, lines.size())) {
        current = next.previous();
        Map<M, Integer> codes = cursor.walker.checkPosition(next.previous());
        cursor.walker.play(requireNonNull(codes.get(next.lastMove())));
      }
    }
    for (Line<B, M> line : Lists.reverse(lines)) {
      current = line;
      Minimax.Solved solved = minimax.solve(line.board());
      // Retrograde analysis also asks for the canonical forms of finished games.
      if (!line.isOver() || rules.mayRepeat()) {
        canonical.check(line);
      }
      if (!line.isOver()) {
        sawEstimate |= EstimateChecks.checkedEstimate(rules, line) != 0;
        features.ifPresent(it -> it.check(line));
        if (solved == null) {
          unsolved.add(line);
        } else {
          values.check(line, 0, new StepBudget(0));
        }
      }
      if (cursor != null) {
        checkCursor(cursor, line, game, solved);
        if (line.length() > 0) {
          cursor.walker.undo();
        }
      }
    }
  }

  private void checkCursor(
      WithCursor<B, M> checks, Line<B, M> line, Line<B, M> game, Minimax.@Nullable Solved solved) {
    Map<M, Integer> codes = checks.walker.checkPosition(line);
    if (codes.isEmpty()) {
      return;
    }
    checks.walker.checkHeuristics(line, codes, solved, random.nextLong());
    features.ifPresent(it -> checks.walker.checkFeatures(line, codes, it));
    if (solved == null) {
      checks.verdicts.checkClaims(line, ScoreRange.UNKNOWN);
    } else {
      checks.verdicts.checkSolved(line, codes, solved.score());
    }
    rules
        .outcome(game.board())
        .flatMap(Outcome::winner)
        .ifPresent(winner -> checks.verdicts.checkLongestWin(line, game, winner));
  }

  /** Searches from unsolved positions of the game, in random order. */
  private void probe(ValueChecks<B, M> values) {
    StepBudget budget = budget(PROBE_STEPS);
    Collections.shuffle(unsolved, random);
    for (Line<B, M> line : unsolved) {
      probe(line, values, budget);
    }
  }

  private void probe(Line<B, M> line, ValueChecks<B, M> values, StepBudget budget) {
    if (!budget.remains()) {
      return;
    }
    current = line;
    if (cursor != null) {
      cursor.walker.moveTo(line);
      cursor.verdicts.probe(line, cursor.walker.checkPosition(line), PROBE_DEPTH, budget);
    }
    values.check(line, PROBE_DEPTH, budget);
    canonical.probe(line, PROBE_DEPTH - 1, budget);
  }

  private void checkShortWins(Line<B, M> game, ValueChecks<B, M> values) {
    if (cursor == null && !values.hasHook()) {
      return; // No hook has anything to say about a win.
    }
    current = game;
    List<Line<B, M>> wins = new ShortWins<>(search, random, budget(SHORT_WIN_STEPS)).from(game);
    StepBudget budget = budget(PROBE_STEPS);
    if (!wins.isEmpty()) {
      // The moves that lead to a win show whether pruning keeps the attack and the defence.
      for (Line<B, M> line : Iterables.limit(Lists.reverse(wins.get(0).prefixes()), 2)) {
        probe(line, values, budget);
      }
    }
    if (cursor != null) {
      StepBudget extending = budget(PROBE_STEPS);
      for (Line<B, M> win : wins) {
        for (Line<B, M> line : search.extendWin(win, extending)) {
          current = line;
          cursor.walker.moveTo(line);
          cursor.verdicts.checkClaims(line, search.known(line.board()));
        }
      }
    }
  }

  private void checkTranspositions(Line<B, M> game) {
    if (game.length() == 0) {
      return;
    }
    // Without a cursor only a cycle can turn up, which needs far fewer positions.
    int steps = scaled(cursor == null ? TRANSPOSITION_STEPS / 8 : TRANSPOSITION_STEPS);
    StepBudget budget = new StepBudget(Math.max(MIN_TRANSPOSITION_STEPS, steps));
    Consumer<Line<B, M>> visitor = cursor == null ? line -> {} : cursor.keys::add;
    List<Line<B, M>> roots = game.previous().prefixes();
    Collections.shuffle(roots, random);
    for (Line<B, M> root : roots) {
      current = root;
      new Transpositions<>(rules, random).explore(root, budget, visitor);
    }
    if (cursor != null) {
      current = game;
      StepBudget forSides = new StepBudget(OTHER_SIDE_STEPS);
      for (Line<B, M> line :
          Iterables.limit(Lists.reverse(game.previous().prefixes()), OTHER_SIDE_POSITIONS)) {
        cursor.keys.checkOtherSide(line, forSides);
      }
      cursor.keys.followCollisions(random, budget(COLLISION_STEPS));
    }
  }

  private StepBudget budget(int fullSteps) {
    return new StepBudget(scaled(fullSteps));
  }

  /** The square keeps the cost of a game that minimax nearly solves close to nothing. */
  private int scaled(int fullSteps) {
    double share = Math.min(1, unsolved.size() / PLIES_FOR_FULL_EFFORT);
    return (int) (fullSteps * share * share);
  }
}
