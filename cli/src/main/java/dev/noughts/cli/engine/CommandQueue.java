package dev.noughts.cli.engine;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.cli.io.Failure;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A manager's lines, read ahead on a thread of their own so that a search sees END and YXSTOP. */
final class CommandQueue {
  private static final int MAX_AHEAD = 1000;

  private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(MAX_AHEAD);
  private volatile long endedAt = Long.MIN_VALUE;
  private volatile @Nullable Throwable fault;
  private boolean closed;

  CommandQueue(LineReader in, LongSupplier uptime) {
    Thread reader = new Thread(() -> read(in, uptime), "noughts-commands");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(LineReader in, LongSupplier uptime) {
    try {
      for (Optional<String> line = in.next(); line.isPresent(); line = in.next()) {
        if (line.get().equalsIgnoreCase("END")) {
          endedAt = uptime.getAsLong();
          break;
        } else if (!line.get().isEmpty()) {
          Uninterruptibles.putUninterruptibly(lines, line);
        }
      }
    } catch (IOException | RuntimeException | Error e) {
      fault = e;
    }
    Uninterruptibles.putUninterruptibly(lines, Optional.empty());
  }

  /** Returns the next line that is not empty, or nothing from END or the end of the input on. */
  Optional<String> next() {
    Optional<String> line = closed ? Optional.empty() : Uninterruptibles.takeUninterruptibly(lines);
    closed = line.isEmpty();
    Throwable cause = fault;
    if (closed && cause != null) {
      Throwables.throwIfUnchecked(cause);
      throw Failure.cannotRead("the input", (IOException) cause);
    }
    return line;
  }

  /** Returns whether the next command, other than INFO, tells the search to stop. */
  boolean stopIsNext() {
    return lines.stream()
        .flatMap(Optional::stream)
        .filter(line -> !line.matches("(?i)INFO\\b.*"))
        .limit(1)
        .anyMatch("YXSTOP"::equalsIgnoreCase);
  }

  boolean endCameAfter(long uptime) {
    return endedAt > uptime;
  }
}
