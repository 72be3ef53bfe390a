package dev.noughts.variants.retrograde;

import dev.noughts.core.Value;
import dev.noughts.core.search.Budget;
import dev.noughts.variants.lines.CellSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sweep of a whole {@link SymmetricTable} in memory. */
final class SymmetricSweep implements Sweep {
  private static final long[] NONE = {};

  private final SymmetricTable table;
  private final Map<Chunk, long[]> solved = new HashMap<>();
  private final Map<Chunk, ChunkSolver> begun = new HashMap<>();

  SymmetricSweep(SymmetricTable table) {
    this.table = table;
  }

  @Override
  public long bytes() {
    return table.words() * Long.BYTES;
  }

  @Override
  public long nodes() {
    return table.words() * (SymmetricTable.NODES_PER_WORD + 1);
  }

  @Override
  public long nodesLeft(CellSet marks) {
    return solved.isEmpty() ? nodes() : table.nodes(chunksLeft(marks));
  }

  @Override
  public Value value(CellSet marks) {
    if (solved.isEmpty() || !isSolved(table.layerOf(marks.mask()))) {
      return Value.UNKNOWN;
    }
    SymmetricTable.Place place = table.placeOf(marks.mask());
    return place.isSetIn(wordsOf(place.chunk())) ? Value.LOSS : Value.WIN;
  }

  @Override
  public void fill(CellSet marks, Budget budget) {
    table.listClasses(budget);
    for (Chunk chunk : chunksLeft(marks)) {
      solved.put(chunk, begun.computeIfAbsent(chunk, this::begin).solve(budget));
      begun.remove(chunk);
    }
  }

  private boolean isSolved(Layer layer) {
    return solved.keySet().containsAll(table.chunksOf(layer));
  }

  private List<Chunk> chunksLeft(CellSet marks) {
    return table.chunksDownTo(table.layerOf(marks.mask())).stream()
        .filter(chunk -> !solved.containsKey(chunk))
        .toList();
  }

  private ChunkSolver begin(Chunk chunk) {
    return new ChunkSolver(
        table,
        chunk,
        new long[table.words(chunk)],
        table.chunksOf(chunk.layer().withOuterMark()).stream().map(this::wordsOf).toList(),
        wordsOf(chunk.withMiddleMark()));
  }

  private long[] wordsOf(Chunk chunk) {
    return solved.getOrDefault(chunk, NONE);
  }
}
