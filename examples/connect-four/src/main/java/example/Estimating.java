package example;

import dev.noughts.core.Player;

/** Discs near the middle are worth more. */
public class Estimating extends Mirrored {
  public Estimating(int width) {
    super(width);
  }

  static int worth(int x, int width) {
    return Math.min(x, width - 1 - x);
  }

  @Override
  public int estimate(Rack rack) {
    int leadOfX = 0;
    for (int x = 0; x < width; x++) {
      for (char disc : rack.columns().get(x).toCharArray()) {
        leadOfX += disc == 'X' ? worth(x, width) : -worth(x, width);
      }
    }
    return rack.toMove() == Player.FIRST ? leadOfX : -leadOfX;
  }
}
