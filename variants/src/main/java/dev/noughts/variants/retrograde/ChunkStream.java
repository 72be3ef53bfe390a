package dev.noughts.variants.retrograde;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.core.search.Budget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Solves chunks in order, from files to files. The layer that outer moves lead to is read at
 * random, so it is held in memory. Middle moves need one chunk at a time, which is read while the
 * one before is solved, and the one before that is written.
 */
final class ChunkStream implements AutoCloseable {
  /** Besides the layer in memory, two chunks are coming in and two are going out. */
  static final int CHUNKS_IN_TRANSIT = 4;

  /** Several requests at once keep a disk busy. */
  private static final int DISK_THREADS = 4;

  /** Puts away a solved chunk. It is called for one chunk at a time, in order. */
  interface Sink {
    void accept(Chunk chunk, long[] words) throws IOException;
  }

  private final SymmetricTable table;
  private final WordFiles files;
  private final Budget budget;
  private final Sink sink;
  private final int arrayWords;

  /** Arrays are reused, since a heap this full has no room for garbage. */
  private final Queue<long[]> spare = new ConcurrentLinkedQueue<>();

  private final ExecutorService disk =
      Executors.newFixedThreadPool(
          DISK_THREADS,
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("noughts-disk-%d").build());
  private Future<Boolean> writing = Futures.immediateFuture(true);

  ChunkStream(SymmetricTable table, WordFiles files, int arrayWords, Budget budget, Sink sink) {
    this.table = table;
    this.files = files;
    this.arrayWords = arrayWords;
    this.budget = budget;
    this.sink = sink;
  }

  /** Solves the last chunks of one layer, and returns once they are put away. */
  void solve(List<Chunk> chunks) throws IOException {
    List<long[]> afterOuterMove = readAll(table.chunksOf(chunks.get(0).layer().withOuterMark()));
    Future<long[]> reading = read(chunks.get(0).withMiddleMark());
    for (int i = 0; i < chunks.size(); i++) {
      Chunk chunk = chunks.get(i);
      long[] afterMiddleMove = await(reading);
      if (i + 1 < chunks.size()) {
        reading = read(chunks.get(i + 1).withMiddleMark());
      }
      long[] words =
          new ChunkSolver(table, chunk, array(), afterOuterMove, afterMiddleMove).solve(budget);
      spare.add(afterMiddleMove);
      await(writing);
      writing =
          disk.submit(
              () -> {
                sink.accept(chunk, words);
                return spare.add(words);
              });
    }
    await(writing);
    spare.addAll(afterOuterMove);
  }

  private List<long[]> readAll(List<Chunk> chunks) throws IOException {
    List<long[]> arrays = new ArrayList<>();
    for (Future<long[]> reading : chunks.stream().map(this::read).toList()) {
      arrays.add(await(reading));
    }
    return arrays;
  }

  private Future<long[]> read(Chunk chunk) {
    Callable<long[]> reading =
        table.has(chunk.layer())
            ? () -> files.read(chunk.name(), array(), table.words(chunk))
            : this::array;
    return disk.submit(reading);
  }

  private long[] array() {
    long[] array = spare.poll();
    return array == null ? new long[arrayWords] : array;
  }

  /** Waits for the disk, and lets the budget end the wait. */
  private <T> T await(Future<T> result) throws IOException {
    while (true) {
      try {
        return Objects.requireNonNull(
            Uninterruptibles.getUninterruptibly(result, 20, TimeUnit.MILLISECONDS));
      } catch (TimeoutException e) {
        budget.run(1, 0, unused -> {});
      } catch (ExecutionException e) {
        Throwable cause = Objects.requireNonNull(e.getCause());
        Throwables.throwIfInstanceOf(cause, IOException.class);
        Throwables.throwIfUnchecked(cause);
        throw new IllegalStateException(cause);
      }
    }
  }

  /** Stops the disk's work. A chunk that is half written is solved again later. */
  @Override
  public void close() {
    disk.shutdownNow();
    Uninterruptibles.awaitTerminationUninterruptibly(disk);
  }
}
