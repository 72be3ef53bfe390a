package dev.noughts.core.internal;

import dev.noughts.core.Proof;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Counts the work of one proof check, reports it, and stops it at a limit or an interrupt. */
public final class ProofMeter {
  /** The solver's proofs use this lookahead however many moves a position has. */
  private static final int SHALLOW_PLIES = 3;

  /** This covers the whole tree of three plies on the largest built-in board, of 400 cells. */
  private static final long MAX_SHALLOW_NODES = 65_000_000;

  /** The solver leaves five plies only to narrow games; 16 moves give a tree of 1.1 million. */
  private static final long MAX_DEEP_NODES = 5_000_000;

  /** Where turns alternate, a proof stores about one position for each line. */
  private static final long MAX_STORED_POSITIONS = 2L * Proof.MAX_LINES;

  private static final int STEPS_PER_REPORT = 1024;

  /** Thrown when a check would pass a limit. The proof may or may not hold. */
  public static final class LimitExceededException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private LimitExceededException(String work, long limit) {
      super(
          String.format(
              Locale.ROOT, "%s would pass the checker's limit of %,d positions", work, limit));
    }
  }

  /** Receives the progress of a check, on the thread that runs it. */
  public interface Listener {
    void progress(int linesChecked, long positionsVisited);
  }

  private final Listener listener;
  private int lines;
  private long steps;
  private long storedPositions;

  private int searchPlies;
  private long searchNodes;
  private Supplier<String> searchRoot = () -> "";

  public ProofMeter(Listener listener) {
    this.listener = listener;
  }

  /** Counts a visit to a position. The first step, too, looks for an interrupt. */
  void step() {
    if (steps++ % STEPS_PER_REPORT == 0) {
      listener.progress(lines, steps);
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("The check of the proof was interrupted");
      }
    }
  }

  void lineChecked() {
    lines++;
  }

  void positionStored() {
    if (++storedPositions > MAX_STORED_POSITIONS) {
      throw new LimitExceededException("Following the other side's moves", MAX_STORED_POSITIONS);
    }
  }

  void searchStarted(int plies, Supplier<String> root) {
    searchPlies = plies;
    searchRoot = root;
    searchNodes = 0;
  }

  void nodeSearched() {
    step();
    long limit = searchPlies <= SHALLOW_PLIES ? MAX_SHALLOW_NODES : MAX_DEEP_NODES;
    if (++searchNodes > limit) {
      throw new LimitExceededException(
          "Looking " + searchPlies + " plies ahead from " + searchRoot.get(), limit);
    }
  }
}
