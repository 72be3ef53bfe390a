package dev.noughts.ai.limits;

/**
 * What a piece of work may spend: a share of the time and nodes left, and at most so many nodes.
 */
public record Allowance(double share, long nodes) {
  public static final Allowance ALL = ofShare(1);

  public Allowance atMost(long most) {
    return new Allowance(share, Math.min(nodes, most));
  }

  public static Allowance ofShare(double share) {
    return new Allowance(share, Limits.NONE);
  }

  public static Allowance ofNodes(long nodes) {
    return new Allowance(1, nodes);
  }
}
