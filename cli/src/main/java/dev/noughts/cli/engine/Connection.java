package dev.noughts.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.core.internal.LineReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** One run of an outside program. Every request to it has a timeout. */
final class Connection {
  /** Some engines drop a command that arrives immediately after their reply. */
  private static final Duration PAUSE_AFTER_REPLY = Duration.ofMillis(40);

  /**
   * Ctrl-C ends the engine too. We wait for our own signal, so as not to report that as a crash.
   */
  private static final Duration SIGNAL_WAIT = Duration.ofMillis(200);

  /** An engine may reply and exit at once, so its output is still read for this long. */
  private static final Duration READ_AFTER_EXIT = Duration.ofMillis(200);

  private static final Duration EXIT_WAIT = Duration.ofMillis(500);

  private final Process process;
  private final PrintWriter commands;
  private final LineReader replies;

  /** Fails once the program is gone. Its output may never end, since an orphan can hold it open. */
  private final CompletableFuture<String> exited;

  private long answeredAt = System.nanoTime() - PAUSE_AFTER_REPLY.toNanos();

  Connection(List<String> command) throws IOException {
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    // PrintWriter ignores a broken pipe. We see the engine's exit when its replies end.
    commands = new PrintWriter(process.getOutputStream(), false, UTF_8);
    replies = LineReader.of(process.getInputStream());
    exited =
        process
            .onExit()
            .thenComposeAsync(
                gone -> CompletableFuture.failedFuture(new EOFException()),
                CompletableFuture.delayedExecutor(READ_AFTER_EXIT.toMillis(), MILLISECONDS));
  }

  /**
   * Sends lines, and returns the first reply that is {@code wanted}.
   *
   * @throws IOException with what the program did instead, as in "exited with status 1"
   */
  String ask(List<String> lines, Predicate<String> wanted, Duration limit) throws IOException {
    pause();
    try {
      Future<String> outcome =
          onDaemonThread(() -> exchange(lines, wanted)).applyToEither(exited, it -> it);
      String reply = Uninterruptibles.getUninterruptibly(outcome, limit);
      answeredAt = System.nanoTime();
      return requireNonNull(reply);
    } catch (TimeoutException e) {
      String seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
      throw new IOException("did not answer within " + seconds + " s", e);
    } catch (ExecutionException e) {
      // An unchecked failure is ours, so the engine must not forfeit for it.
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      if (e.getCause() instanceof LineReader.TooLongException) {
        throw new IOException("wrote a line of over 1,000,000 characters", e);
      }
      Uninterruptibles.sleepUninterruptibly(SIGNAL_WAIT);

      throw new IOException(
          process.isAlive() ? "closed its output" : "exited with status " + process.exitValue(), e);
    }
  }

  /** Sends a short line that needs no reply, to a program that has just answered. */
  void tell(String line) {
    pause();
    send(List.of(line));
    answeredAt = System.nanoTime();
  }

  private void pause() {
    Uninterruptibles.sleepUninterruptibly(
        PAUSE_AFTER_REPLY.minusNanos(System.nanoTime() - answeredAt));
  }

  private String exchange(List<String> lines, Predicate<String> wanted) throws IOException {
    send(lines);
    while (true) {
      String reply = replies.next().orElseThrow(EOFException::new);
      if (wanted.test(reply)) {
        return reply;
      }
    }
  }

  private void send(List<String> lines) {
    lines.forEach(commands::println);
    commands.flush();
  }

  /** Sends END, waits briefly, and then kills whatever is still running. */
  void end() {
    // Once the program has gone, its children can no longer be found.
    List<ProcessHandle> children = process.descendants().toList();
    try {
      Uninterruptibles.getUninterruptibly(onDaemonThread(this::sayEnd), EXIT_WAIT);
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
    } catch (TimeoutException e) {
      // It is killed just the same.
    } finally {
      children.forEach(ProcessHandle::destroyForcibly);
      kill();
    }
  }

  private int sayEnd() throws InterruptedException {
    send(List.of("END"));
    commands.close();
    return process.waitFor();
  }

  void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  /** Runs I/O off the caller's thread, since even a write blocks if the program stops reading. */
  private static <T> CompletableFuture<T> onDaemonThread(Callable<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Runnable task =
        () -> {
          try {
            result.complete(work.call());
          } catch (Throwable e) {
            result.completeExceptionally(e);
          }
        };
    Thread thread = new Thread(task, "noughts-outside-engine");
    thread.setDaemon(true);
    thread.start();
    return result;
  }
}
