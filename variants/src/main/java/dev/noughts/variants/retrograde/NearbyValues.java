package dev.noughts.variants.retrograde;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.noughts.core.Value;
import dev.noughts.variants.lines.Bits;
import dev.noughts.variants.retrograde.SymmetricTable.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values of the first few plies from a position, noted as a sweep passes their chunks. */
final class NearbyValues {
  /** Another ply is added while there are fewer positions. That makes five from an empty 7×7. */
  private static final int ENOUGH = 5000;

  /** A bit for each position, in the order in which they are listed. */
  final long[] lost;

  private final SymmetricTable table;
  private final Map<Place, Integer> numbers = new HashMap<>();
  private final ListMultimap<Chunk, Place> byChunk = ArrayListMultimap.create();

  NearbyValues(SymmetricTable table, long start) {
    this.table = table;
    List<Long> ply = new ArrayList<>();
    addIfNew(start, ply);
    while (numbers.size() < ENOUGH && !ply.isEmpty()) {
      List<Long> next = new ArrayList<>();
      for (long marks : ply) {
        for (int cell = 0; cell < table.size * table.size; cell++) {
          addIfNew(marks | (1L << cell), next);
        }
      }
      ply = next;
    }
    lost = new long[Bits.words(numbers.size())];
  }

  private void addIfNew(long marks, List<Long> ply) {
    Place place = table.placeOf(marks);
    if (numbers.putIfAbsent(place, numbers.size()) == null) {
      byChunk.put(place.chunk(), place);
      ply.add(marks);
    }
  }

  /** Takes note of a solved chunk, and returns whether it has any of these positions. */
  boolean note(Chunk chunk, long[] words) {
    for (Place place : byChunk.get(chunk)) {
      if (place.isSetIn(words)) {
        Bits.set(lost, 0, numbers.getOrDefault(place, 0));
      }
    }
    return byChunk.containsKey(chunk);
  }

  /**
   * Returns the value of a live position once all chunks are noted, or UNKNOWN if it is far off.
   */
  Value value(long marks) {
    Integer number = numbers.get(table.placeOf(marks));
    if (number == null) {
      return Value.UNKNOWN;
    }
    return Bits.get(lost, 0, number) ? Value.LOSS : Value.WIN;
  }
}
