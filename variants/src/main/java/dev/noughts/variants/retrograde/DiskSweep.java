package dev.noughts.variants.retrograde;

import com.google.common.collect.Multimaps;
import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.CellSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sweep of a {@link SymmetricTable} on disk, down to one position. A chunk's file is deleted
 * once nothing needs it, and only the {@link NearbyValues} remain in the end.
 *
 * <p>Chunks are written in a fixed order, so the last one that is there says where to resume.
 */
final class DiskSweep {
  private static final String NEARBY = "nearby";

  private final SymmetricTable table;
  private final CellSet start;
  private final Layer lastLayer;
  private final Path folder;
  private @Nullable NearbyValues result;

  DiskSweep(SymmetricTable table, CellSet start, Path scratch) {
    this.table = table;
    this.start = start;
    lastLayer = table.layerOf(start.mask());
    folder = scratch.resolve("notakto-%s-%x".formatted(table.size, start.mask()));
  }

  /** Returns the value of a live position, or UNKNOWN. */
  Value value(CellSet marks) {
    return result == null ? Value.UNKNOWN : result.value(marks.mask());
  }

  /** Returns whether the sweep is still to be finished, and will then know this position. */
  boolean isBoundFor(CellSet marks) {
    return result == null && marks.hasAll(start) && marks.size() <= start.size() + 1;
  }

  /** Sweeps from where any earlier sweep for this position has stopped, and deletes its files. */
  void fill(Budget budget) {
    table.listClasses(budget);
    try (WordFiles files = new WordFiles(folder)) {
      List<Chunk> all = table.chunksDownTo(lastLayer);
      int done = all.size();
      while (done > 0 && !files.has(all.get(done - 1).name())) {
        done--;
      }
      reserve(all, done, files, budget);
      NearbyValues nearby = new NearbyValues(table, start.mask());
      if (done > 0) {
        files.read(NEARBY, nearby.lost, nearby.lost.length);
        deleteSources(all.get(done - 1), files);
      } else {
        files.write(NEARBY, nearby.lost, nearby.lost.length);
      }
      ChunkStream.Sink sink = (chunk, words) -> putAway(chunk, words, nearby, files);
      try (var stream = new ChunkStream(table, files, mostWords(all), budget, sink)) {
        var byLayer = Multimaps.index(all.subList(done, all.size()), Chunk::layer);
        for (Layer layer : byLayer.keySet()) {
          stream.solve(byLayer.get(layer));
        }
      }
      result = nearby;
      files.deleteAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void reserve(List<Chunk> all, int done, WordFiles files, Budget budget)
      throws IOException {
    long words = 0;
    long peak = 0;
    for (int i = 0; i < all.size(); i++) {
      words += table.words(all.get(i));
      peak = i < done ? 0 : Math.max(peak, words);
      words -= spentSources(all.get(i)).stream().mapToLong(table::words).sum();
    }
    long arrays = all.stream().mapToInt(Chunk::index).max().orElseThrow() + 1L;
    try {
      budget.reserve(
          (arrays + ChunkStream.CHUNKS_IN_TRANSIT) * mostWords(all) * Long.BYTES,
          Math.max(0, peak * Long.BYTES - files.bytes()),
          table.nodes(all.subList(done, all.size())));
    } catch (RuntimeException e) {
      if (done == 0) {
        files.deleteAll();
      }
      throw e;
    }
  }

  private int mostWords(List<Chunk> chunks) {
    return chunks.stream().mapToInt(table::words).max().orElseThrow();
  }

  /** A crash between these steps loses nothing, since each file comes before what relies on it. */
  private void putAway(Chunk chunk, long[] words, NearbyValues nearby, WordFiles files)
      throws IOException {
    if (nearby.note(chunk, words)) {
      files.write(NEARBY, nearby.lost, nearby.lost.length);
    }
    files.write(chunk.name(), words, table.words(chunk));
    deleteSources(chunk, files);
  }

  private void deleteSources(Chunk chunk, WordFiles files) throws IOException {
    for (Chunk source : spentSources(chunk)) {
      files.delete(source.name());
    }
  }

  /**
   * Returns the chunks that this one is the last to need. A layer is read for outer moves first,
   * and then for middle moves, unless no layer has fewer middle marks.
   */
  private List<Chunk> spentSources(Chunk chunk) {
    Layer layer = chunk.layer();
    List<Chunk> spent = new ArrayList<>();
    if (table.has(layer.withMiddleMark())) {
      spent.add(chunk.withMiddleMark());
    }
    if (layer.middle() == lastLayer.middle() && table.endsItsLayer(chunk)) {
      spent.addAll(table.chunksOf(layer.withOuterMark()));
    }
    return spent;
  }
}
