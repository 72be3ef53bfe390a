package dev.noughts.ai.policy;

import static dev.noughts.ai.limits.Allowance.ofNodes;
import static dev.noughts.ai.limits.Allowance.ofShare;

import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import dev.noughts.ai.limits.Allowance;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.policy.Schedule.Lineup;
import dev.noughts.ai.policy.Step.Patience;
import dev.noughts.ai.policy.Step.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Time management: what a call works on, in what order and for how long. The numbers that share out
 * effort between methods are all here; {@link Selectivity} and {@link MonteCarloTuning} have those
 * within a guess. A share is always of the time and nodes that are left.
 *
 * <p>The policy never sees a position or a value, so a bad one can only cost time. Tests override
 * {@link #steps} and {@link #turn} to show that.
 */
public class Policy {
  // Which methods are asked.

  private static final long FIRST_ROUND = 512;

  /** A first round this short finds what earlier work has left just below the surface. */
  private static final long GLANCE = 4;

  private static final List<Method> PROOF_METHODS =
      List.of(
          Method.ORACLE,
          Method.SUMS,
          Method.ALPHA_BETA,
          Method.ITERATIVE_DEEPENING,
          Method.FORWARD_SEARCH,
          Method.DFPN_IMMEDIATE_THREATS,
          Method.DFPN_FORCING_MOVES,
          Method.DFPN_ALL_MOVES);

  public static final Lineup FOR_VALUE = new Lineup(PROOF_METHODS, FIRST_ROUND);
  public static final Lineup FOR_MOVE = new Lineup(PROOF_METHODS, GLANCE);

  /** Only alpha-beta can prove a win within a given number of plies. */
  public static final Lineup FOR_DISTANCE = new Lineup(List.of(Method.ALPHA_BETA), FIRST_ROUND);

  public static final Lineup FOR_MOVE_DISTANCE = new Lineup(List.of(Method.ALPHA_BETA), GLANCE);

  /** A search that will run to its end gains nothing from being interrupted. */
  public static final Lineup FOR_PROMISED_DISTANCE =
      new Lineup(List.of(Method.ALPHA_BETA), Limits.NONE);

  public static final Lineup FOR_THREATS =
      new Lineup(List.of(Method.DFPN_IMMEDIATE_THREATS, Method.DFPN_FORCING_MOVES), FIRST_ROUND);
  public static final Lineup FOR_THREAT_CHAIN =
      new Lineup(List.of(Method.DFPN_IMMEDIATE_THREATS), FIRST_ROUND);

  /** With no limit to end it, a method that may never finish stops after a round this long. */
  static long lastSpeculativeRound(Set<Method> willing) {
    return willing.contains(Method.FORWARD_SEARCH) ? 1 << 19 : 1 << 14;
  }

  /**
   * Alpha-beta's outlook is noisy, so it takes several nearer ones to undo a run of remote ones.
   */
  static final int REMOTE_TURNS_REMEMBERED = 4;

  // Work within a step.

  /** The rest is for the line that goes with the distance. */
  private static final double BISECTION_SHARE = 0.9;

  /** The library promises the distance of a position with at most this many legal moves. */
  public static final int MOVES_WITH_PROMISED_DISTANCE = 16;

  /** A distance that is not promised is dropped as soon as a question about it looks remote. */
  public static final Patience FOR_CHEAP_DISTANCE = new Patience(1, 1, -1);

  /** An oracle that values all moves at once beats a search of each, but may not finish. */
  public static final Allowance ORACLE_FOR_MOVES = ofShare(0.9);

  /** A guess stops halfway to test its move against threats, which reach much further. */
  public static final Allowance GUESS_BEFORE_THREAT_TEST = ofShare(0.5);

  public static final Allowance THREAT_TEST = ofShare(0.12);

  /** Tables that last only one call may take this share of the budget. */
  public static final double MEMORY_FOR_ONE_CALL = 0.25;

  /** Slow hooks must not use up a short call while its solver is still sampling them. */
  public static final double TIME_FOR_TRAITS = 0.5;

  /** A new position gets a short listing of its own, since far fewer may be in reach by now. */
  public static final Allowance FRESH_LISTING = ofShare(0.2);

  /** A listing that has run out of memory is taken to need this many times what it got. */
  public static final double GROWTH_BEYOND_FAILED_LISTING = 4;

  /**
   * Returns the most positions that a tablebase has a chance to list: what fits in memory, and what
   * ten calls like this one can pay for, since the work carries over. A position takes about 200
   * bytes and 3 microseconds. A small game is always worth it.
   */
  public static double positionsWorthListing(Meter meter, Memory memory) {
    double perCall = Math.min(meter.nodesLeft(), meter.nanosLeft() / 3000);
    // With no limit a wrong refusal costs more than a listing that runs out of memory.
    double fit = memory.limit() / (meter.isLimited() ? 200.0 : 50.0);
    return Math.max(10_000, Math.min(10 * perCall, fit));
  }

  /**
   * A search for a goal far from the margin is cheap, so overshooting costs less than creeping up.
   */
  public static int marginStride(int probes) {
    return 1 << Math.min(probes, 14);
  }

  /** In a certificate, a chain of threats is worth a search, since it leaves one reply to cover. */
  public static final Allowance CERTIFICATE_THREAT_CHAIN = ofNodes(100_000);

  /** A misère quotient is found at once or not at all, and only among few forms. */
  public static Allowance quotient(int forms) {
    return ofNodes(forms <= 12 ? 100_000 : 0);
  }

  /**
   * Search is far quicker than a table of sums where its first guesses are right, and far slower
   * where they are not. So it gives way once all searches have cost a part of the table's price.
   */
  public static long searchNodesBeforeSumTable(long tableBytes) {
    return Math.max(tableBytes / 400, 100_000);
  }

  /** Early moves decide a certificate's size, so they get the longest search for a short win. */
  public static Allowance certificateShortWin(long movesChosen) {
    return ofNodes(100 + 500_000 / movesChosen);
  }

  /** A player also needs the distance to make progress, so it pays more for it than a report. */
  public static Allowance bisection(Purpose purpose, boolean promised, boolean besideMargin) {
    // Beside a margin the distance matters little, and in a full board it costs as much again.
    long nodes =
        promised
            ? (besideMargin ? 200_000 : Limits.NONE)
            : purpose == Purpose.PLAY ? 20_000 : 5_000;
    return new Allowance(BISECTION_SHARE, nodes);
  }

  /** In a lost position a player uses its time to hold out, but a report need not wait for that. */
  public static Allowance defence(Purpose purpose) {
    return purpose == Purpose.PLAY ? Allowance.ALL : ofNodes(UNLIMITED_GUESS_NODES);
  }

  /** A player spends a little on proving a move that it prefers to the one known, for variety. */
  public static long tieBreakNodes(Purpose purpose) {
    return purpose == Purpose.PLAY ? 20_000 : 0;
  }

  /**
   * Under a limit on depth, work that has no depth gets about what a search that deep would take.
   */
  public static Allowance withinDepth(Allowance allowance, Meter meter) {
    return allowance.atMost(meter.maxDepth() >= 40 ? Limits.NONE : 100L << meter.maxDepth());
  }

  /** A Monte-Carlo player needs some end, even if its solver has no limit. */
  public static Allowance monteCarloPlayer(Meter meter) {
    return meter.isLimited() ? Allowance.ALL : ofNodes(1_000_000);
  }

  // Move ordering in alpha-beta.

  /** Asking the table about every move first pays where each is expected to take so many nodes. */
  public static final int NODES_WORTH_AN_ENHANCED_CUTOFF = 24;

  /** Likewise for making every move once, to order them by their estimates and replies. */
  public static final int NODES_WORTH_A_LOOK_AHEAD = 4;

  /** A position with one move uses the table only if it is expected to take so many nodes. */
  public static final int NODES_WORTH_STORING_A_FORCED_MOVE = 1000;

  /** A convolutional network takes about as long as so many nodes. */
  public static final int NODES_FOR_A_NETWORK = 200;

  public static final int NODES_WORTH_A_NETWORK = 5 * NODES_FOR_A_NETWORK;

  /** Sorting more moves than this at one node could stall a search past its time limit. */
  public static final int MOST_MOVES_TO_ORDER = 1000;

  /** Playouts order only the largest subtrees: spent more freely, they cost more than they save. */
  public static long playoutNodesForOrder(long work) {
    return work < 5000 ? 0 : Math.min(work / 16, 200_000);
  }

  /**
   * Returns whether a game's first move has missed too many cut-offs to be left first. Well ranked
   * games miss 4 to 17%, and unranked ones 20 to 55%. The root term rules out bad luck.
   */
  public static boolean distrustsMoveOrder(long misses, long cutoffs, boolean cursor) {
    return misses > (cursor ? 0.22 : 0.15) * cutoffs + 2 * Math.sqrt((double) cutoffs) + 10;
  }

  // Books.

  /**
   * A book with no fingerprint is tested by so many nodes of search, each entry at first by few.
   */
  public static final long NODES_TO_TEST_A_BOOK = 3_000_000;

  public static final long FIRST_NODES_FOR_AN_ENTRY = 256;

  /** What an oracle has found on disk goes with the process, so a kept book gets this much. */
  public static final int PLIES_KEPT_FROM_DISK = 4;

  /**
   * Returns the nodes that make a result worth an entry: at first a few milliseconds of work, and
   * at most about a second. In between, the book grows only with the square root of the work.
   */
  public static long nodesWorthKeeping(int entries) {
    return Longs.constrainToRange(16L * entries, 4000, 2_000_000);
  }

  /**
   * An opening book promises that a proof is within reach, so the player does not give up early.
   */
  public static final Step AFTER_THE_BOOK = step(Task.VALUE, 0.85);

  /** A position that follows no proved move gets that step only if a glance expects this much. */
  public static final double EXPECTED_AFTER_THE_BOOK = 0.9;

  public static final Allowance GLANCE_AFTER_THE_BOOK = new Allowance(0.05, 10_000);

  /**
   * Returns the time in which one thread must prove a position that gets no entry. The rest of a
   * move's time is the margin for a cold JVM, a slower machine and an unlucky order of moves.
   */
  public static long bookProbeNanos(Duration moveTime) {
    return Math.max(1, moveTime.toNanos() / 3);
  }

  /** Two plies on, a position seldom takes four times as long as the hardest one here. */
  public static final double NEARLY_HARD = 0.25;

  /** A hard position first gets the time of a hundred probes, and then waits for the others. */
  public static long firstBookEffortNanos(long probeNanos) {
    return Math.max(100 * probeNanos, 1_000_000_000);
  }

  // Threads.

  /** Shorter calls stay on one thread, which keeps seeded games repeatable. */
  private static final long SOLO_NODES = 300_000;

  /** Returns how many nodes of a proof method's turn run before the other threads join. */
  public static long soloProofNodes(long turn, Meter meter) {
    boolean overBeforeAThreadStarts = turn < 1000;
    return meter.threads() == 1 || overBeforeAThreadStarts
        ? turn
        : Longs.constrainToRange(SOLO_NODES - meter.nodes(), 0, turn);
  }

  /** Does the same for a guess. Under a time limit no seed could repeat it anyway. */
  public static long soloGuessNodes(Meter meter) {
    long solo = meter.hasTimeLimit() ? 0 : SOLO_NODES - meter.nodes();
    return meter.threads() == 1 ? Limits.NONE : Math.max(solo, 5_000);
  }

  // The steps of a call.

  /** After a first look, a player gives a proof most of its time only while the end looks near. */
  private static final Patience PLAYING = new Patience(0.25, 0, 0);

  /** Where the position is hopeless, some of its moves may still be easy. */
  private static final Patience ANALYZING = new Patience(1, 1, 0.2);

  /** The nodes for a guess in a call that has no limit to end it. */
  private static final long UNLIMITED_GUESS_NODES = 20_000;

  /** Returns the steps of a call. One that is not wanted or is already done costs nothing. */
  public List<Step> steps(Purpose purpose, boolean repeats, Meter meter) {
    List<Step> steps = new ArrayList<>();
    if (repeats) {
      // A short win must not wait for a long listing.
      steps.add(new Step(Task.VALUE, new Allowance(0.02, 20_000), Patience.ENDLESS));
      if (purpose != Purpose.PLAY) {
        // Nor must a deeper one, once the listing has turned out to be long.
        steps.add(new Step(Task.TABLEBASE, new Allowance(0.1, 200_000), Patience.ENDLESS));
        steps.add(new Step(Task.VALUE, new Allowance(0.25, 2_000_000), Patience.ENDLESS));
      }
      steps.add(step(Task.TABLEBASE, purpose == Purpose.PLAY ? 0.4 : 0.7));
    }
    steps.addAll(
        switch (purpose) {
          case CERTIFY -> List.of(step(Task.VALUE, 1));
          // The search for a margin proves the value on its way. The proof gets back what a guess
          // leaves.
          case SOLVE ->
              List.of(
                  step(Task.MARGIN, 0.7),
                  step(Task.VALUE, 0.85),
                  guess(0.5, meter),
                  step(Task.VALUE, 1),
                  step(Task.MARGIN, 1),
                  step(Task.DISTANCE, 1));
          case PLAY ->
              List.of(
                  step(Task.VALUE, 0.03),
                  new Step(Task.VALUE, ofShare(0.85), PLAYING),
                  guess(0.98, meter),
                  step(Task.VALUE, 1),
                  step(Task.MARGIN, 0.9),
                  step(Task.DISTANCE, 1));
          case ANALYZE -> meter.isLimited() ? limitedAnalysis(meter) : unlimitedAnalysis();
        });
    return steps;
  }

  /** An early guess gives the caller lines to show, and the last one knows which moves are lost. */
  private static List<Step> limitedAnalysis(Meter meter) {
    return List.of(
        step(Task.VALUE, 0.04),
        guess(0.08, meter),
        new Step(Task.VALUE, ofShare(0.35), ANALYZING),
        step(Task.MOVE_VALUES, 0.35),
        step(Task.MARGIN, 0.3),
        guess(0.9, meter),
        step(Task.MOVE_VALUES, 0.7),
        step(Task.MARGIN, 0.7),
        step(Task.MOVE_MARGINS, 0.8),
        step(Task.DISTANCE, 1),
        step(Task.MOVE_DISTANCES, 1),
        step(Task.MOVE_VALUES, 1),
        step(Task.DISTANCE, 1),
        step(Task.MOVE_DISTANCES, 1));
  }

  /** A proof with no end in sight pauses now and then, so that the lines on show keep improving. */
  private static List<Step> unlimitedAnalysis() {
    List<Step> steps = new ArrayList<>();
    for (long nodes = UNLIMITED_GUESS_NODES; nodes < 10_000_000; nodes *= 4) {
      steps.add(new Step(Task.VALUE, Allowance.ALL, new Patience(1, 1, 1, 10 * nodes)));
      steps.add(new Step(Task.GUESS, ofNodes(nodes), Patience.ENDLESS));
    }
    Stream.of(
            Task.VALUE,
            Task.MOVE_VALUES,
            Task.MARGIN,
            Task.MOVE_MARGINS,
            Task.DISTANCE,
            Task.MOVE_DISTANCES)
        .forEach(task -> steps.add(step(task, 1)));
    return steps;
  }

  private static Step step(Task task, double share) {
    return new Step(task, ofShare(share), Patience.ENDLESS);
  }

  private static Step guess(double share, Meter meter) {
    Allowance allowance = meter.isLimited() ? ofShare(share) : ofNodes(UNLIMITED_GUESS_NODES);
    return new Step(Task.GUESS, allowance, Patience.ENDLESS);
  }

  // The turns of the proof methods.

  /** Returns a method's turn in a round. Where the outlook is remote, df-pn takes over. */
  public Schedule.Turn turn(Method method, long round, Outlook outlook) {
    boolean remote = outlook == Outlook.REMOTE;
    long nodes =
        switch (method) {
          // What a game knows is worth far more than search, so it need not wait long.
          case ORACLE, SUMS -> LongMath.saturatedPow(2 * round, 2);
          case ALPHA_BETA -> remote ? round / 64 + 64 : round;
          case ITERATIVE_DEEPENING ->
              remote
                  ? sublinear(round / 2)
                  : Math.max(deepening(round), earlyDeepening(round, outlook));
          case DFPN_IMMEDIATE_THREATS, DFPN_FORCING_MOVES ->
              remote ? threatSearch(round) : sublinear(round) / 2;
          case DFPN_ALL_MOVES ->
              remote
                  ? Math.max(round / 6, round - threatSearch(round))
                  : outlook == Outlook.FAR ? round / 4 : sublinear(round) / 4;
          case FORWARD_SEARCH -> round;
          case RETROGRADE, MARGIN_SEARCH, PRINCIPAL_VARIATION_SEARCH, MONTE_CARLO -> 0;
        };
    // The second question gets a sixteenth until the first is settled. A search for short wins
    // settles neither with a no, so while it matters both get a full turn.
    boolean both =
        method == Method.FORWARD_SEARCH
            || (method == Method.ITERATIVE_DEEPENING && earlyDeepening(round, outlook) > 0);
    return new Schedule.Turn(method, nodes, both ? nodes : nodes / 16);
  }

  /** A win by threats alone is found early or not at all, so long rounds go mostly to all moves. */
  private static long threatSearch(long round) {
    return Math.min(round, 180 * (long) Math.sqrt((double) round));
  }

  private static long deepening(long round) {
    return Math.min(round / 3, 8 * sublinear(round) - round / 20);
  }

  /** While alpha-beta is not near its end, a short win may be far cheaper to find than any win. */
  private static long earlyDeepening(long round, Outlook outlook) {
    return outlook == Outlook.FAR ? round / 3 : outlook == Outlook.DISTANT ? round / 10 : 0;
  }

  /** These searches usually succeed quickly or never, so they grow mainly with the square root. */
  private static long sublinear(long round) {
    return 4 * (long) Math.sqrt((double) round) + round / 128;
  }

  static long roundAfter(long round) {
    return LongMath.saturatedMultiply(round, round < FIRST_ROUND ? 4 : 2);
  }

  /**
   * Cut-offs make the real work far less than a method counts. These marks fit solved positions.
   */
  static Outlook outlook(double workLeft) {
    if (workLeft > 5e3) {
      return workLeft > 1e11 ? Outlook.REMOTE : Outlook.FAR;
    }
    return workLeft > 30 ? Outlook.DISTANT : Outlook.NEAR;
  }
}
