package dev.noughts.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.cli.io.LineReader;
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

/** One run of an outside program, and questions to it that cannot block for ever. */
final class Connection {
  /** Some engines drop a command that follows hard on their answer. */
  private static final Duration BREATH = Duration.ofMillis(40);

  /** Ctrl-C reaches the engine too, and we must hear of it before we take that for a crash. */
  private static final Duration INQUEST = Duration.ofMillis(200);

  /** An engine may answer and exit, and the answer is still to be read. */
  private static final Duration LAST_WORDS = Duration.ofMillis(200);

  private static final Duration FAREWELL = Duration.ofMillis(500);

  private final ProcessFamily family;
  private final PrintWriter commands;
  private final LineReader replies;

  /** Fails once the program is gone. Its output may never end, since an orphan can hold it open. */
  private final CompletableFuture<String> death;

  private long answeredAt = System.nanoTime() - BREATH.toNanos();

  Connection(List<String> command) throws IOException {
    family =
        new ProcessFamily(
            new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD));
    // It swallows a broken pipe, which shows better as the end of the replies.
    commands = new PrintWriter(family.head().getOutputStream(), false, UTF_8);
    replies = LineReader.of(family.head().getInputStream());
    death =
        family
            .head()
            .onExit()
            .thenComposeAsync(
                gone -> CompletableFuture.failedFuture(new EOFException()),
                CompletableFuture.delayedExecutor(LAST_WORDS.toMillis(), MILLISECONDS));
  }

  /**
   * Sends lines, and returns the first reply that is {@code wanted}.
   *
   * @throws IOException with what the program did instead, as in "exited with status 1"
   */
  String ask(List<String> lines, Predicate<String> wanted, Duration limit) throws IOException {
    Uninterruptibles.sleepUninterruptibly(BREATH.minusNanos(System.nanoTime() - answeredAt));
    try {
      Future<String> outcome = aside(() -> exchange(lines, wanted)).applyToEither(death, it -> it);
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
      Uninterruptibles.sleepUninterruptibly(INQUEST);
      Process process = family.head();
      throw new IOException(
          process.isAlive() ? "closed its output" : "exited with status " + process.exitValue(), e);
    }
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

  /** Asks the program to end, and then makes sure. */
  void end() {
    List<ProcessHandle> members = family.members();
    try {
      Uninterruptibles.getUninterruptibly(aside(this::sayEnd), FAREWELL);
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
    } catch (TimeoutException e) {
      // It is killed just the same.
    } finally {
      members.forEach(ProcessHandle::destroyForcibly);
      kill();
    }
  }

  private int sayEnd() throws InterruptedException {
    send(List.of("END"));
    commands.close();
    return family.head().waitFor();
  }

  void kill() {
    family.kill();
  }

  /** Even a write blocks, if the program has stopped reading. */
  private static <T> CompletableFuture<T> aside(Callable<T> work) {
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
