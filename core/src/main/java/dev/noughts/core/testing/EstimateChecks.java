package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the sign of the estimate, for each side to move. No single position can show it wrong, so
 * two statistical tests must agree: it favours the losers of random games, and it loses a match to
 * its own reverse. Either alone could reject a sound estimate, since random play and a shallow
 * search both misjudge some games.
 */
final class EstimateChecks<B extends Board, M extends Move> {
  private static final int PLAYOUTS_PER_GAME = 20;
  private static final int MAX_OPENINGS = 200;
  private static final int MAX_PLIES = 300;

  /** The match looks at replies where that is cheap, since an exchange takes two plies to see. */
  private static final int MAX_MOVES_FOR_TWO_PLIES = 12;

  /** The standard deviations that call for a match. Chance gives so many once in 700 times. */
  private static final double SUSPICIOUS = 3;

  /** The standard deviations that end the match. Chance gives so many less than once in 1,000. */
  private static final double CONVINCING = 4;

  /** A position from the second half of a random game that one player won. */
  private record Sample<B extends Board, M extends Move>(
      Line<B, M> line, int estimate, boolean moverWon) {}

  private final Rules<B, M> rules;
  private final long seed;
  private final int games;
  private final SplittableRandom random;
  private final List<Line<B, M>> openings = new ArrayList<>();

  /** Each position counts once, or a small game would turn noise into significance. */
  private final Map<B, Sample<B, M>> samples = new LinkedHashMap<>();

  /** The position to name if the check fails. */
  private Line<B, M> current;

  EstimateChecks(Rules<B, M> rules, long seed, int games) {
    this.rules = rules;
    this.seed = seed;
    this.games = games;
    this.random = new SplittableRandom(seed).split();
    this.current = Line.start(rules);
  }

  static <B extends Board, M extends Move> int checkedEstimate(Rules<B, M> rules, Line<B, M> line) {
    int estimate = rules.estimate(line.board());
    require(
        -10_000 <= estimate && estimate <= 10_000,
        "The estimate %s is out of range in %s",
        estimate,
        line);
    return estimate;
  }

  void run() {
    try {
      for (long i = 0; i < (long) games * PLAYOUTS_PER_GAME; i++) {
        sampleRandomGame();
      }
      checkSign();
    } catch (AssertionError | RuntimeException e) {
      throw Trial.failure(e, seed + ", games: " + games, current);
    }
  }

  private void sampleRandomGame() {
    current = Line.start(rules);
    while (!current.isOver() && current.length() < MAX_PLIES) {
      List<M> moves = current.legalMoves();
      current = current.then(moves.get(random.nextInt(moves.size())));
    }
    Player winner = winner(current);
    int length = current.length();
    if (winner == null || length == 0) {
      return;
    }
    List<Line<B, M>> game = current.prefixes();
    if (openings.size() < MAX_OPENINGS) {
      openings.add(game.get(random.nextInt(length / 2 + 1)));
    }
    for (Player mover : Player.values()) {
      List<Line<B, M>> turns =
          game.subList(length / 2, length).stream()
              .filter(line -> line.board().toMove() == mover)
              .toList();
      if (!turns.isEmpty()) {
        current = turns.get(random.nextInt(turns.size()));
        Sample<B, M> sample =
            new Sample<>(current, checkedEstimate(rules, current), mover == winner);
        samples.putIfAbsent(current.board(), sample);
      }
    }
  }

  private void checkSign() {
    Set<Player> reversed = EnumSet.noneOf(Player.class);
    boolean suspicious = false;
    for (Player mover : Player.values()) {
      double score = rankScore(samplesOf(Set.of(mover)));
      suspicious |= score <= -SUSPICIOUS;
      if (score < 0) {
        reversed.add(mover);
      }
    }
    if (!suspicious) {
      return;
    }
    int won = 0;
    int lost = 0;
    for (Line<B, M> opening : openings) {
      for (Player challenger : Player.values()) {
        Player winner = playMatchGame(opening, challenger, reversed);
        won += winner == challenger.opponent() ? 1 : 0;
        lost += winner == challenger ? 1 : 0;
      }
      if (lost - won > CONVINCING * Math.sqrt(lost + won)) {
        fail(reversed, won, lost);
      }
    }
  }

  private void fail(Set<Player> reversed, int won, int lost) {
    Sample<B, M> worst =
        Collections.max(
            samplesOf(reversed),
            Comparator.comparingInt(it -> it.moverWon ? -it.estimate : it.estimate));
    current = worst.line;
    Trial.fail(
        "The estimate has the wrong sign%s; it must be from the view of the side to move. It"
            + " favours the losers of random games, and lost %s games and won %s against its own"
            + " reverse. For example, it is %s in %s, where %s is to move and went on to %s",
        reversed.size() == 1 ? " when " + reversed.iterator().next() + " is to move" : "",
        lost,
        won,
        worst.estimate,
        current,
        current.board().toMove(),
        worst.moverWon ? "win" : "lose");
  }

  private List<Sample<B, M>> samplesOf(Set<Player> movers) {
    return samples.values().stream()
        .filter(it -> movers.contains(it.line.board().toMove()))
        .toList();
  }

  /**
   * Returns by how many standard deviations the winners have higher estimates than the losers, by
   * the Mann-Whitney test. It uses only ranks, so a bonus for having the move changes nothing.
   */
  private double rankScore(List<Sample<B, M>> group) {
    Map<Integer, List<Sample<B, M>>> byEstimate = new TreeMap<>();
    group.forEach(it -> byEstimate.computeIfAbsent(it.estimate, e -> new ArrayList<>()).add(it));
    double size = group.size();
    double below = 0;
    double winners = 0;
    double winnersRanks = 0;
    double squaredRanks = 0;
    for (List<Sample<B, M>> tied : byEstimate.values()) {
      double rankFromMiddle = below + (tied.size() - size) / 2;
      double won = (double) tied.stream().filter(Sample::moverWon).count();
      winners += won;
      winnersRanks += won * rankFromMiddle;
      squaredRanks += tied.size() * rankFromMiddle * rankFromMiddle;
      below += tied.size();
    }
    double variance = winners * (size - winners) * squaredRanks / (size * (size - 1));
    return variance > 0 ? winnersRanks / Math.sqrt(variance) : 0;
  }

  /** Returns the winner of a game in which {@code challenger} reverses some sides' estimates. */
  private @Nullable Player playMatchGame(
      Line<B, M> opening, Player challenger, Set<Player> reversed) {
    current = opening;
    while (!current.isOver() && current.length() < MAX_PLIES) {
      Player mover = current.board().toMove();
      List<Line<B, M>> best = new ArrayList<>();
      int bestWorth = Integer.MIN_VALUE;
      List<Line<B, M>> children = current.children();
      int plies = children.size() <= MAX_MOVES_FOR_TWO_PLIES ? 1 : 0;
      for (Line<B, M> child : children) {
        int worth = worth(child.board(), plies, mover, mover == challenger ? reversed : Set.of());
        if (worth > bestWorth) {
          best.clear();
          bestWorth = worth;
        }
        if (worth == bestWorth) {
          best.add(child);
        }
      }
      current = best.get(random.nextInt(best.size()));
    }
    return winner(current);
  }

  private int worth(B board, int plies, Player player, Set<Player> reversed) {
    Optional<Outcome> outcome = rules.outcome(board);
    if (outcome.isPresent()) {
      return ScoreRange.ofFinished(outcome.get()).seenBy(player).low();
    } else if (plies > 0) {
      IntStream worths =
          rules.legalMoves(board).stream()
              .mapToInt(move -> worth(rules.apply(board, move), plies - 1, player, reversed));
      return (board.toMove() == player ? worths.max() : worths.min()).orElseThrow();
    }
    int estimate =
        reversed.contains(board.toMove()) ? -rules.estimate(board) : rules.estimate(board);
    return board.toMove() == player ? estimate : -estimate;
  }

  private @Nullable Player winner(Line<B, M> line) {
    return rules.outcome(line.board()).flatMap(Outcome::winner).orElse(null);
  }
}
