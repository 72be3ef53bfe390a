package example;

import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.Key;
import dev.noughts.core.search.MoveList;
import dev.noughts.core.search.Verdict;
import java.util.Arrays;
import java.util.Optional;

/** Searches on bitboards: five bits to a column, of which the top one stays clear. */
public class Fast extends Estimating {
  public Fast(int width) {
    super(width);
  }

  @Override
  public Optional<Cursor<Rack, Drop>> newCursor() {
    return Optional.of(new Bitboards());
  }

  private final class Bitboards implements Cursor<Rack, Drop> {
    private final long[] discs = new long[2];
    private final int[] heights = new int[width];
    private int played;

    @Override
    public void moveTo(Rack rack) {
      Arrays.fill(discs, 0);
      played = 0;
      for (int x = 0; x < width; x++) {
        for (heights[x] = 0; rack.at(x, heights[x]) != '.'; heights[x]++, played++) {
          discs[rack.at(x, heights[x]) == 'X' ? 0 : 1] |= nextBit(x);
        }
      }
    }

    @Override
    public Player toMove() {
      return played % 2 == 0 ? Player.FIRST : Player.SECOND;
    }

    @Override
    public Outcome outcome() {
      if (hasFour(discs[1 - played % 2])) {
        return Outcome.winFor(toMove().opponent());
      }
      return played == width * ROWS ? Outcome.DRAW : null;
    }

    @Override
    public void legalMoves(MoveList into) {
      for (int x = 0; x < width; x++) {
        if (heights[x] < ROWS) {
          boolean blocks = hasFour(discs[1 - played % 2] | nextBit(x));
          into.add(x, blocks ? width : worth(x, width));
        }
      }
    }

    @Override
    public Verdict canForceWin(Player player, int plies) {
      for (int x = 0; x < width; x++) {
        if (heights[x] < ROWS && hasFour(discs[played % 2] | nextBit(x))) {
          return player == toMove() ? Verdict.YES : Verdict.NO;
        }
      }
      return Verdict.UNKNOWN;
    }

    @Override
    public Drop decode(int x) {
      return new Drop(x);
    }

    @Override
    public void play(int x) {
      discs[played++ % 2] ^= nextBit(x);
      heights[x]++;
    }

    @Override
    public void undo(int x) {
      heights[x]--;
      discs[--played % 2] ^= nextBit(x);
    }

    @Override
    public void key(Key into) {
      long key = 0;
      long mirror = 0;
      for (int x = 0; x < width; x++) {
        long column = ((discs[0] | nextBit(x)) >> (5 * x)) & 31; // X's discs, under a lid.
        key |= column << (5 * x);
        mirror = (mirror << 5) | column;
      }
      into.set(Math.min(key, mirror), 0);
    }

    @Override
    public int estimate() {
      int lead = 0;
      for (int x = 0; x < width; x++) {
        int own = Long.bitCount((discs[played % 2] >> (5 * x)) & 31);
        lead += (2 * own - heights[x]) * worth(x, width);
      }
      return lead;
    }

    private long nextBit(int x) {
      return 1L << (5 * x + heights[x]);
    }

    private boolean hasFour(long bits) {
      return hasFour(bits, 1) || hasFour(bits, 4) || hasFour(bits, 5) || hasFour(bits, 6);
    }

    private boolean hasFour(long bits, int step) {
      long pairs = bits & (bits >> step);
      return (pairs & (pairs >> (2 * step))) != 0;
    }
  }
}
