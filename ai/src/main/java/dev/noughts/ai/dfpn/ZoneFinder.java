package dev.noughts.ai.dfpn;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import dev.noughts.ai.eval.Evaluator;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the {@link Zone} of a win that is already proved, by walking its proof in the table.
 *
 * <p>If a reply is refuted, so is a pass, since one mark fewer cannot help the defender. So is
 * every reply outside the zone of that refutation, which is a pass with one extra mark.
 */
final class ZoneFinder {
  /** So many replies that the table does not have are worth asking the game's theorems about. */
  private static final int FEW = 8;

  private static final int MOST_NODES = 3000;
  private static final int MOST_REMEMBERED = 1 << 12;

  private final Cursor<?, ?> cursor;
  private final Evaluator evaluator;
  private final ProofNumberTable table;
  private final Player attacker;
  private final Meter.Counter counter;
  private final Key key = new Key();
  private final Map<NewMarks, Optional<Zone>> known = new HashMap<>();
  private int nodesLeft;

  ZoneFinder(
      Cursor<?, ?> cursor,
      Evaluator evaluator,
      ProofNumberTable table,
      Player attacker,
      Meter.Counter counter) {
    this.cursor = cursor;
    this.evaluator = evaluator;
    this.table = table;
    this.attacker = attacker;
    this.counter = counter;
  }

  /**
   * Returns the zone of the attacker's win in the cursor's position, unless that is hard to find or
   * useless.
   */
  Optional<Zone> find(NewMarks marks) {
    nodesLeft = MOST_NODES;
    if (known.size() > MOST_REMEMBERED) {
      known.clear();
    }
    return zoneAt(marks);
  }

  private Optional<Zone> zoneAt(NewMarks marks) {
    Optional<Zone> zone = known.get(marks);
    if (zone != null) {
      return zone;
    } else if (cursor.outcome() != null || nodesLeft-- <= 0) {
      return Optional.empty();
    }
    counter.tick();
    zone =
        (cursor.toMove() == attacker ? ofAttack(marks) : ofDefence(marks))
            .filter(it -> !it.isEverywhere());
    if (zone.isPresent() || (nodesLeft > 0 && isProved())) {
      known.put(marks, zone);
    }
    return zone;
  }

  private Optional<Zone> ofAttack(NewMarks marks) {
    Zone zone = new Zone();
    if (cursor.relevanceZone(attacker, zone)) {
      return Optional.of(zone);
    }
    MoveList moves = new MoveList();
    if (cursor.canForceWin(attacker, Cursor.UNLIMITED) == Verdict.YES) {
      cursor.forcingMoves(moves);
      evaluator.order(moves);
    } else if (isProved()) {
      winningMove().ifPresent(moves::add);
    }
    for (int move : moves.toArray()) {
      Optional<Zone> after = zoneAfter(marks, move);
      if (after.isPresent()) {
        zone.include(after.get(), 0);
        zone.add(move, 0);
        return Optional.of(zone);
      }
    }
    return Optional.empty();
  }

  private OptionalInt winningMove() {
    MoveList moves = new MoveList();
    evaluator.candidateMoves(moves);
    return IntStream.concat(
            Arrays.stream(moves.toArray()), Stream.of(cursor).flatMapToInt(ZoneFinder::legalMoves))
        .filter(this::isProvedAfter)
        .findFirst();
  }

  private Optional<Zone> ofDefence(NewMarks marks) {
    Zone zone = new Zone();
    Zone afterPass = new Zone();
    List<Integer> open;
    if (cursor.relevanceZone(attacker, afterPass)) {
      open = afterPass.cells();
      zone.include(afterPass, 1);
    } else if (isProved()) {
      open = legalMoves(cursor).boxed().collect(toCollection(ArrayList::new));
    } else {
      return Optional.empty();
    }
    // The weakest replies have the simplest refutations, and so the smallest zones.
    List<Integer> proved = Lists.reverse(open).stream().filter(this::isProvedAfter).toList();
    open.removeAll(proved);
    for (int move : proved) {
      Optional<Zone> after = zoneAfter(marks, move);
      if (after.isEmpty()) {
        return after;
      }
      boolean covers = open.removeIf(other -> !after.get().contains(other));
      zone.include(after.get(), covers ? 1 : 0);
    }
    if (open.size() > FEW) {
      return Optional.empty();
    }
    for (int move : open) {
      Optional<Zone> after = zoneAfter(marks, move);
      if (after.isEmpty()) {
        return after;
      }
      zone.include(after.get(), 0);
    }
    return Optional.of(zone);
  }

  private Optional<Zone> zoneAfter(NewMarks marks, int move) {
    NewMarks next = marks.after(cursor.toMove(), move);
    cursor.play(move);
    Optional<Zone> zone = zoneAt(next);
    cursor.undo(move);
    return zone;
  }

  private static IntStream legalMoves(Cursor<?, ?> cursor) {
    MoveList moves = new MoveList();
    cursor.legalMoves(moves);
    return Arrays.stream(moves.toArray());
  }

  private boolean isProvedAfter(int move) {
    cursor.play(move);
    boolean proved = cursor.outcome() == null && isProved();
    cursor.undo(move);
    return proved;
  }

  private boolean isProved() {
    boolean attacking = cursor.toMove() == attacker;
    cursor.key(key);
    return table.get(key, attacking) == ProofNumbers.settled(attacking);
  }
}
