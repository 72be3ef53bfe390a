package dev.noughts.cli.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A process and all the processes that it starts. An orphan is no longer listed as a descendant, so
 * each process also inherits an environment variable, by which we can find it on Linux.
 */
final class ProcessFamily {
  private static final Instant OUR_START = startOf(ProcessHandle.current());

  /** A member may start another while it is being killed. */
  private static final int MAX_SWEEPS = 10;

  private static final int MAX_EXEC_MILLIS = 50;

  private final String mark = "NOUGHTS_ENGINE_" + UUID.randomUUID().toString().replace('-', '_');
  private final Process head;

  ProcessFamily(ProcessBuilder builder) throws IOException {
    builder.environment().put(mark, "1");
    head = builder.start();
  }

  Process head() {
    return head;
  }

  /** Returns the members that still run. */
  List<ProcessHandle> members() {
    Stream<ProcessHandle> tree =
        head.isAlive()
            ? Stream.concat(Stream.of(head.toHandle()), head.descendants())
            : Stream.empty();
    return Stream.concat(tree, ProcessHandle.allProcesses().filter(this::isMarked)).toList();
  }

  void kill() {
    for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      List<ProcessHandle> members = members();
      if (members.isEmpty()) {
        return;
      }
      members.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      return startOf(process).isAfter(OUR_START) && environmentOf(process).contains(mark);
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }

  /** Retries briefly, because the environment reads as empty or truncated during an exec. */
  private static String environmentOf(ProcessHandle process) throws IOException {
    Path file = Path.of("/proc", String.valueOf(process.pid()), "environ");
    for (int millis = 0; ; millis++) {
      String environment = Files.readString(file, ISO_8859_1);
      if (environment.endsWith("\0")
          || millis == MAX_EXEC_MILLIS
          || process.info().command().isEmpty()) {
        return environment;
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
    }
  }

  private static Instant startOf(ProcessHandle process) {
    return process.info().startInstant().orElse(Instant.MIN);
  }
}
