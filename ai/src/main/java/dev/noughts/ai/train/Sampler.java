package dev.noughts.ai.train;

import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.model.RowList;
import dev.noughts.ai.play.RatedLine;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.MoveList;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the positions of one game into samples. */
final class Sampler<B extends Board, M extends Move> {
  private static final int[] NO_MOVES = {};

  private final Features<B> features;
  private final @Nullable FeatureCursor<B, M> cursor;

  Sampler(Nnue<B, M> model) {
    features = model.features();
    cursor = model.rules().newCursor().flatMap(model::listing).orElse(null);
  }

  /** Returns nothing for a position that a model never judges, since its move is forced. */
  Optional<Sample> sample(B board, double chance, Optional<RatedLine<M>> choice) {
    RowList rows = new RowList(board.toMove(), features.count());
    if (cursor == null) {
      features.list(board, rows);
      return Optional.of(new Sample(rows.toArray(), (float) chance, NO_MOVES));
    }
    cursor.moveTo(board);
    if (cursor.isForced()) {
      return Optional.empty();
    }
    cursor.features(rows);
    int[] moves =
        choice.isPresent() && !choice.get().seemsLost()
            ? movesOf(cursor, choice.get().move())
            : NO_MOVES;
    return Optional.of(new Sample(rows.toArray(), (float) chance, moves));
  }

  private int[] movesOf(FeatureCursor<B, M> at, M chosen) {
    MoveList candidates = new MoveList();
    at.movesToRank(candidates);
    MoveList chosenFirst = new MoveList();
    for (int move : candidates.toArray()) {
      chosenFirst.add(move, at.decode(move).equals(chosen) ? 1 : 0);
    }
    if (!at.decode(chosenFirst.get(0)).equals(chosen)) {
      return NO_MOVES;
    }
    RowList rows = new RowList(at.toMove(), features.count());
    for (int move : chosenFirst.toArray()) {
      at.moveFeatures(move, rows);
      rows.endMove();
    }
    int[] all = rows.toArray();
    return Arrays.stream(all).allMatch(row -> row == RowList.END_OF_MOVE) ? NO_MOVES : all;
  }
}
