package dev.noughts.core.testing;

import static dev.noughts.core.testing.Trial.require;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that features are in range, and that a cursor lists the same ones as the rules. */
record FeatureChecks<B extends Board, M extends Move>(Features<B> features) {
  /** Returns the features of an unfinished position. */
  Multiset<?> check(Line<B, M> line) {
    Tally tally = new Tally(line);
    features.list(line.board(), tally);
    require(tally.removed.isEmpty(), "Only changedFeatures may remove a feature, in %s", line);
    return tally.added;
  }

  /** Checks a cursor that has come to this unfinished position by playing the line's moves. */
  void check(Line<B, M> line, FeatureCursor<B, M> cursor, Set<Integer> legal) {
    Tally listed = new Tally(line);
    cursor.features(listed);
    require(
        listed.removed.isEmpty() && listed.added.equals(check(line)),
        "The cursor's features differ from the rules' in %s",
        line);
    Tally changes = new Tally(line);
    if (line.length() > 0 && cursor.changedFeatures(changes)) {
      changes.added.addAll(check(line.previous()));
      changes.removed.addAll(listed.added);
      require(
          changes.added.equals(changes.removed),
          "changedFeatures does not list what the last move has changed in %s",
          line);
    }
    MoveList moves = new MoveList();
    cursor.movesToRank(moves);
    List<Integer> codes = Ints.asList(moves.toArray());
    require(!codes.isEmpty(), "movesToRank lists no move in %s", line);
    CursorChecks.requireLegal("movesToRank", codes, legal, line);
    Tally ofMoves = new Tally(line);
    legal.forEach(move -> cursor.moveFeatures(move, ofMoves));
    require(ofMoves.removed.isEmpty(), "moveFeatures may not remove a feature, in %s", line);
  }

  private final class Tally implements Features.Sink {
    final Multiset<Object> added = HashMultiset.create();
    final Multiset<Object> removed = HashMultiset.create();
    private final Line<B, M> line;

    Tally(Line<B, M> line) {
      this.line = line;
    }

    @Override
    public void add(Player owner, int feature) {
      added.add(checked(owner, feature));
    }

    @Override
    public void remove(Player owner, int feature) {
      removed.add(checked(owner, feature));
    }

    private Object checked(Player owner, int feature) {
      int count = features.count();
      require(count <= Features.MAX_COUNT, "%s features are too many", count);
      require(
          0 <= feature && feature < count,
          "Feature %s is not one of the %s in %s",
          feature,
          count,
          line);
      return Map.entry(owner, feature);
    }
  }
}
