package dev.noughts.ai.play;

import com.google.common.collect.Iterables;
import dev.noughts.core.Board;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds positions that a line or the game before it has already been in, by their keys. */
final class Repetitions {
  private record Seen(long low, long high, Player toMove) {}

  private final Set<Seen> earlier = new HashSet<>();
  private final List<Seen> line = new ArrayList<>();
  private long found;

  /** Notes the game's positions with a cursor, and leaves the cursor anywhere. */
  <B extends Board> Repetitions(Cursor<B, ?> cursor, B root, Set<B> before) {
    Key key = new Key();
    for (B board : Iterables.concat(before, List.of(root))) {
      cursor.moveTo(board);
      cursor.key(key);
      earlier.add(new Seen(key.low(), key.high(), board.toMove()));
    }
  }

  /** Puts a position on the line, one ply or more from the root. Returns whether it is a repeat. */
  boolean repeats(int ply, Key key, Player toMove) {
    Seen seen = new Seen(key.low(), key.high(), toMove);
    line.subList(ply - 1, line.size()).clear();
    boolean repeats = earlier.contains(seen) || line.contains(seen);
    line.add(seen);
    found += repeats ? 1 : 0;
    return repeats;
  }

  /** Returns how many have been found. A search that adds to this depends on its path. */
  long found() {
    return found;
  }
}
