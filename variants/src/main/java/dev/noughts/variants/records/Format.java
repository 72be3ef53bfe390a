package dev.noughts.variants.records;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Rules;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.opening.Swap2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The formats in which a game can be written. {@link GameFile} reads them. */
public enum Format {
  /** A saved game, which holds all of any {@link GameRecord}. */
  NOUGHTS,
  /** The Smart Game Format, which holds the whole tree of a game of Gomoku or Renju. */
  SGF,
  /** Piskvork's format, which holds the moves, names and winner of a game of Gomoku or Renju. */
  PSQ;

  /** Returns whether this format is for games of these rules. */
  public boolean holds(Rules<?, ?> rules) {
    return this == NOUGHTS || FiveRule.of(rules).isPresent();
  }

  /**
   * Returns the text of a game, after telling {@code notes} of what it leaves out.
   *
   * @throws IllegalArgumentException unless this format {@link #holds} the game
   */
  public String write(GameRecord<?, ?> record, Consumer<String> notes) {
    checkArgument(
        holds(record.rules()),
        "The format %s holds only the built-in gomoku and renju, and this is %s",
        this,
        record.settings().variant().name());
    if (this == NOUGHTS) {
      return record.format();
    }
    GameRecord<TicTacToe.Position, Cell> stones = FiveRule.typed(Swap2.withoutOpening(record));
    List<String> losses = new ArrayList<>(this == PSQ ? Psq.losses(stones) : List.of());
    if (record.rules() instanceof Swap2) {
      losses.add("the choices of Swap2");
    }
    if (!losses.isEmpty()) {
      notes.accept("The format " + this + " has no place for " + String.join(", or ", losses));
    }
    return this == PSQ ? Psq.write(stones) : SgfWriter.write(stones);
  }

  /** Returns the name in lower case, which is also the usual ending of a file's name. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
