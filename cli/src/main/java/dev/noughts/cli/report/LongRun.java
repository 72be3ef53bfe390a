package dev.noughts.cli.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.ai.Progress;
import dev.noughts.cli.io.Io;
import dev.noughts.core.NotatedRules;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work that may take long. It shows its progress if standard error is a terminal, and turns Ctrl-C
 * into an interrupt, so that what has been found still gets printed.
 */
public final class LongRun implements AutoCloseable {
  private static final long QUIET_NANOS = 400_000_000;
  private static final long REDRAW_NANOS = 80_000_000;
  private static final int BAR_WIDTH = 30;
  private static final int PERCENT_PER_LINE = 5;

  /** A line that wraps cannot be redrawn. This leaves room for ^C in 80 columns. */
  private static final int MAX_WIDTH = 77;

  /** More lines than this could scroll out of a small window, where they cannot be redrawn. */
  private static final int MAX_GUESSES = 10;

  private static final String ERASE_BELOW = "\33[J";
  private static final String ERASE_RIGHT = "\33[K";
  private static final String WRAP_OFF = "\33[?7l";
  private static final String WRAP_ON = "\33[?7h";

  private final Io io;
  private final Thread worker = Thread.currentThread();
  private final CountDownLatch finished = new CountDownLatch(1);
  private final Thread hook = new Thread(this::stop);
  private @Nullable CompletableFuture<Boolean> onTerminal;
  private long nextDraw = System.nanoTime() + QUIET_NANOS;
  private int shownWidth;
  private int shownBelow;
  private boolean toldOfHeap;
  private boolean toldOfDisk;
  private int loggedPercent;

  public LongRun(Io io) {
    this.io = io;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  public boolean isStopped() {
    return worker.isInterrupted();
  }

  /**
   * Shows a search's progress, with up to {@code guesses} of its best lines below. Without those,
   * or on a terminal that cannot move its cursor up, it adds as much of the best line as fits.
   */
  public void show(Progress progress, NotatedRules<?, ?> rules, int guesses) {
    if (progress.heapWanted().isPresent() && !toldOfHeap) {
      toldOfHeap = true;
      clear();
      io.complain(Words.heapAdvice(progress.heapWanted().getAsLong()));
    }
    if (progress.diskReserved().isPresent()) {
      tellOfDiskWork(progress);
    }
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT, "%,d nodes, %d s", progress.nodes(), progress.elapsed().toSeconds()));
    boolean movesCursor = !io.environment().getOrDefault("TERM", "dumb").equals("dumb");
    List<String> below =
        BestLines.soFar(rules, progress, movesCursor ? Math.min(guesses, MAX_GUESSES) : 0)
            .text(MAX_WIDTH);
    if (below.isEmpty()) {
      text.append(progress.depth() > 0 ? ", depth " + progress.depth() : "");
      text.append(progress.line().isEmpty() ? "" : ", best");
      progress.line().stream()
          .map(Words.notation(rules))
          .forEach(move -> text.append(' ').append(move));
    }
    if (movesCursor && !progress.moveValues().isEmpty()) {
      String settled = "Settled moves: " + Words.settled(rules, progress.moveValues());
      below =
          ImmutableList.<String>builder()
              .add(Ascii.truncate(settled, MAX_WIDTH, " ..."))
              .addAll(below)
              .build();
    }
    if (progress.fraction().isEmpty() && progress.estimatedFraction().isPresent()) {
      text.insert(0, "about " + (int) (100 * progress.estimatedFraction().getAsDouble()) + "%, ");
    }
    show(progress.fraction(), text::toString, below);
  }

  /** Work on disk may take hours and run unattended, so it also leaves lines in a log. */
  private void tellOfDiskWork(Progress progress) {
    if (!toldOfDisk) {
      toldOfDisk = true;
      clear();
      io.complain(Words.diskWork(progress));
    }
    int percent = (int) (100 * progress.fraction().orElse(0));
    if (percent >= loggedPercent + PERCENT_PER_LINE
        && onTerminal != null
        && !onTerminal.getNow(true)) {
      loggedPercent = percent;
      io.complain(
          percent + "% of that work is done, after " + progress.elapsed().toSeconds() + " s");
    }
  }

  public void show(OptionalDouble fraction, String text) {
    show(fraction, () -> text);
  }

  /** Shows progress. It asks for the text only when a line is due, so it may be called often. */
  public void show(OptionalDouble fraction, Supplier<String> text) {
    show(fraction, text, List.of());
  }

  private void show(OptionalDouble fraction, Supplier<String> text, List<String> below) {
    if (System.nanoTime() - nextDraw < 0) {
      return;
    }
    nextDraw = System.nanoTime() + REDRAW_NANOS;
    if (onTerminal == null) {
      // The test for a terminal loads JLine, which would delay a search under a time limit.
      onTerminal = CompletableFuture.supplyAsync(io.errIsTerminal()::getAsBoolean);
    }
    if (onTerminal.getNow(false)) {
      String line =
          (fraction.isPresent() ? bar(fraction.getAsDouble()) : "Searching: ") + text.get();
      line = line.length() > MAX_WIDTH ? line.substring(0, line.lastIndexOf(' ', MAX_WIDTH)) : line;
      if (below.isEmpty() && shownBelow == 0) {
        draw(Strings.padEnd(line, shownWidth, ' '));
      } else {
        // In a narrow window a wrapped line would spoil the count of the lines to go back over.
        String block = String.join(ERASE_RIGHT + "\r\n", Iterables.concat(List.of(line), below));
        draw(backToTop() + WRAP_OFF + block + ERASE_BELOW + WRAP_ON);
      }
      shownWidth = line.length();
      shownBelow = below.size();
    }
  }

  public void clear() {
    if (shownBelow > 0) {
      draw(backToTop() + ERASE_BELOW);
    } else if (shownWidth > 0) {
      draw(" ".repeat(shownWidth + 2) + "\r"); // The terminal may have added ^C.
    }
    shownWidth = 0;
    shownBelow = 0;
  }

  private String backToTop() {
    return shownBelow == 0 ? "" : "\33[" + shownBelow + "A";
  }

  @Override
  public void close() {
    clear();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      io.complain("Stopped"); // The hook is running: this was a signal.
    }
    finished.countDown();
  }

  private void stop() {
    worker.interrupt();
    // A worker that is waiting for input never finishes, and has nothing to print.
    var unused = Uninterruptibles.awaitUninterruptibly(finished, Duration.ofSeconds(1));
  }

  private static String bar(double fraction) {
    String done = "#".repeat((int) (fraction * BAR_WIDTH));
    return "[" + Strings.padEnd(done, BAR_WIDTH, '-') + "] " + (int) (100 * fraction) + "% ";
  }

  private void draw(String line) {
    io.err().print("\r" + line);
    io.err().flush();
  }
}
