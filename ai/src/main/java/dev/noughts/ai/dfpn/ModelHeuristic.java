package dev.noughts.ai.dfpn;

import com.google.common.math.IntMath;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.model.Network;
import dev.noughts.ai.policy.Logarithm;
import java.math.RoundingMode;

/**
 * Guesses from a model's log-odds of a win, which turns df-pn into a best-first minimax search that
 * prefers small proofs. A hundred points stand for one unit of log-odds. Most numbers were fitted
 * by SPSA (Spall 1992) to the nodes of proofs from Gomoku's openings.
 */
record ModelHeuristic(Evaluator evaluator) implements NumberHeuristic {
  private static final int UNIT = 100;

  // From about these log-odds for the attacker, up and down, little is left to prove or to
  // disprove.
  private static final double WINNING = 4.6;
  private static final double FAILING = -1.8;

  // What a move adds to its maker's proof number, and by how much a killer move starts ahead.
  private static final int ATTACK = 5;
  private static final double ATTACK_SHARE = 0.03;
  private static final int DEFENCE = 15;
  private static final int KILLER = 30;

  // What an untried move's rank adds to its proof number, for each unit of its logarithm and for
  // each move before it.
  private static final int ATTACK_LOG_RANK = 70;
  private static final int ATTACK_RANK = 7;
  private static final int DEFENCE_LOG_RANK = 15;
  private static final int DEFENCE_RANK = 30;

  /** A later defence is easier to beat, by this for each unit of its rank's logarithm. */
  private static final int LATE_DEFENCE_DISCOUNT = 10;

  // What the open defences add to the proof of the attack, likewise.
  private static final int LOG_BREADTH = 20;
  private static final double BREADTH = 3.2;

  /** An untried defence is taken to be nearly as hard to beat as the position. */
  private static final double UNTRIED_DEFENCE_SHARE = 0.8;

  /** With zones, a quiet move leaves at most about so many defences to refute. */
  private static final int MOST_DEFENCES = 40;

  private static final int ATTACK_SLACK = 50;
  private static final int DEFENCE_SLACK = 260;

  // Above this proof number the slack grows, so that equally good attacks are not searched in step.
  // Work grows exponentially with the slack, so it stops short of wasting millions of nodes on one.
  private static final int HARD = 500;
  private static final double COMMITMENT = 0.8;
  private static final int MOST_COMMITMENT = 120;

  // A proof number above this stands for millions of nodes, as at the start of a game. Only the
  // first few attacks can get so many. So a later one's excess counts for more, by this percentage
  // for each unit of its rank's logarithm.
  private static final int VAST = 1400;
  private static final int VAST_LOG_RANK = 120;

  @Override
  public boolean startsFromCandidates() {
    return true;
  }

  @Override
  public int ofPosition(boolean attacking) {
    double logOdds = (attacking ? 1.0 : -1.0) * evaluator.value() / Network.ESTIMATE_UNIT;
    int numbers = ProofNumbers.of(softplus(WINNING - logOdds), softplus(logOdds - FAILING));
    return attacking ? numbers : ProofNumbers.opposite(numbers);
  }

  private static int softplus(double shortfall) {
    return 1 + (int) (UNIT * StrictMath.log1p(StrictMath.exp(shortfall)));
  }

  @Override
  public int ofMove(boolean attacking, int position, int rank) {
    int proof = ProofNumbers.proof(position);
    if (rank < 0) {
      return ProofNumbers.of(Math.max(1, proof - KILLER), 1);
    }
    float logRank = Logarithm.of(1 + rank);
    if (attacking) {
      return ProofNumbers.of(proof + (int) (ATTACK_LOG_RANK * logRank) + ATTACK_RANK * rank, 1);
    }
    int disproof =
        (int)
            (UNTRIED_DEFENCE_SHARE * ProofNumbers.disproof(position)
                - LATE_DEFENCE_DISCOUNT * logRank);
    return ProofNumbers.of(
        proof + (int) (DEFENCE_LOG_RANK * logRank) + DEFENCE_RANK * rank, Math.max(1, disproof));
  }

  @Override
  public int cost(boolean attacking, int position, int moves) {
    if (!attacking) {
      return DEFENCE;
    }
    return moves == 1 ? 0 : ATTACK + (int) (ATTACK_SHARE * ProofNumbers.proof(position));
  }

  @Override
  public int breadth(boolean attacking, int open) {
    return attacking
        ? 0
        : (int) (LOG_BREADTH * Logarithm.of(open) + BREADTH * Math.min(open, MOST_DEFENCES));
  }

  @Override
  public int weighed(boolean attacking, int proof, int rank) {
    return !attacking || proof <= VAST || proof == ProofNumbers.INFINITE
        ? proof
        : Math.min(ProofNumbers.INFINITE - 1, VAST + (proof - VAST) * percent(rank) / 100);
  }

  @Override
  public int unweighed(boolean attacking, int limit, int rank) {
    return !attacking || limit <= VAST || limit == ProofNumbers.INFINITE
        ? limit
        : VAST + IntMath.divide(100 * (limit - VAST), percent(rank), RoundingMode.CEILING);
  }

  private static int percent(int rank) {
    return 100 + (int) (VAST_LOG_RANK * Logarithm.of(1 + rank));
  }

  @Override
  public int slack(boolean attacking, int runnerUp) {
    return attacking
        ? ATTACK_SLACK
            + Math.min(MOST_COMMITMENT, (int) (COMMITMENT * Math.max(0, runnerUp - HARD)))
        : DEFENCE_SLACK;
  }
}
