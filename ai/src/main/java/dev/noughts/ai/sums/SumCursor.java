package dev.noughts.ai.sums;

import com.google.common.primitives.Ints;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import org.jspecify.annotations.Nullable;

/**
 * A misère sum of {@link Forms} as a game for the search. It serves for values only, because forms
 * keep the value but not the distance.
 */
public final class SumCursor implements Cursor<SumCursor.Position, SumCursor.Step> {
  /** The forms of the parts, with the first player to move. */
  @SuppressWarnings("ArrayRecordComponent") // Only handed to the cursor, never compared.
  public record Position(int[] parts) implements Board {
    @Override
    public Player toMove() {
      return Player.FIRST;
    }
  }

  /** A move: the part's index in the high 16 bits, and its option's index in the low. */
  public record Step(int code) implements Move {}

  private final Forms forms;
  private final int[] replaced = new int[EndlessPlay.MAX_PLIES + 1];
  private int[] parts = {};
  private int ply;

  public SumCursor(Forms forms) {
    this.forms = forms;
  }

  @Override
  public void moveTo(Position position) {
    parts = position.parts.clone();
    ply = 0;
  }

  @Override
  public Player toMove() {
    return ply % 2 == 0 ? Player.FIRST : Player.SECOND;
  }

  @Override
  public @Nullable Outcome outcome() {
    // Bouton: a sum of Nim heaps is lost at nim-sum 0, but at 1 if no heap has two or more.
    int nimSum = 0;
    int largest = 0;
    for (int part : parts) {
      Forms.Form form = forms.get(part);
      if (!form.isHeap()) {
        return null;
      }
      nimSum ^= form.nimValue();
      largest = Math.max(largest, form.nimValue());
    }
    return Outcome.winFor(nimSum == (largest < 2 ? 1 : 0) ? toMove().opponent() : toMove());
  }

  /** Lists first the moves that would win in normal play, as in a large sum they mostly do here. */
  @Override
  public void legalMoves(MoveList into) {
    int nimSum = forms.nimSum(parts);
    for (int i = 0; i < parts.length; i++) {
      if (Ints.indexOf(parts, parts[i]) == i) {
        Forms.Form form = forms.get(parts[i]);
        for (int j = 0; j < form.options().length; j++) {
          Forms.Form option = forms.get(form.options()[j]);
          boolean balances = (nimSum ^ form.nimValue()) == option.nimValue();
          int shrinkage = form.options().length - option.options().length;
          into.add((i << 16) | j, (balances ? 1 << 20 : 0) + shrinkage);
        }
      }
    }
  }

  @Override
  public Step decode(int move) {
    return new Step(move);
  }

  @Override
  public void play(int move) {
    int index = move >>> 16;
    replaced[ply++] = parts[index];
    parts[index] = forms.get(parts[index]).options()[move & 0xFFFF];
  }

  @Override
  public void undo(int move) {
    parts[move >>> 16] = replaced[--ply];
  }

  /** Adds up a hash of each part, so that their order does not count. */
  @Override
  public void key(Key into) {
    long low = 0;
    long high = 0;
    for (int part : parts) {
      if (part == Forms.SINGLE_MOVE) {
        low += Long.MIN_VALUE; // Twice this is zero.
      } else if (part != Forms.EMPTY) {
        low += Table.hash(part, 1);
        high += Table.hash(part, 2);
      }
    }
    into.set(low, high);
  }
}
