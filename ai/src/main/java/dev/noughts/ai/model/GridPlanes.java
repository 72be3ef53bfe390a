package dev.noughts.ai.model;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import java.util.Arrays;
import java.util.List;

/**
 * Shows a position's grid to a convolutional network as input planes, and says which of its outputs
 * belong to each move. The numbering is part of the format of a model. Not for sharing between
 * threads.
 */
public final class GridPlanes<B extends Board, M extends Move> {
  // The planes. One for each mark follows them, and then those of the captions.
  private static final int ON_BOARD = 0;
  private static final int SECOND_TO_MOVE = 1;
  private static final int OWN = 2;
  private static final int OPPONENTS = 3;
  private static final int BEGINS_A_MOVE = 4;
  private static final int ENDS_A_MOVE = 5;
  private static final int DEAD = 6;
  private static final int FIRST_MARK = 7;

  /** A caption's number fills a plane for each step up to this, and one more with its size. */
  private static final int NUMBER_STEPS = 15;

  /** Any other caption shows so many bits of its hash. */
  private static final int CAPTION_BITS = 8;

  private final NotatedRules<B, M> rules;
  private final GridAlphabet alphabet;
  private final SquareLayout layout;
  private final int planes;
  private final float[] inputs;
  private final byte[] owners;
  private final MoveOutputs<B, M> moves;

  public GridPlanes(NotatedRules<B, M> rules, SquareLayout layout, GridAlphabet alphabet) {
    this.rules = rules;
    this.alphabet = alphabet;
    this.layout = layout;
    planes = count(alphabet);
    inputs = new float[layout.squares() * planes];
    owners = new byte[layout.squares()];
    moves = new MoveOutputs<>(rules, layout);
  }

  public static int count(GridAlphabet alphabet) {
    return FIRST_MARK
        + alphabet.marks().length()
        + (alphabet.numbers() == 0 ? 0 : 1 + NUMBER_STEPS + CAPTION_BITS);
  }

  /**
   * Reads a position, with each square moved to its image, and returns the planes of each square in
   * turn.
   */
  public float[] read(B board, int[] images) {
    Grid<M> grid = rules.grid(board).orElseThrow();
    int perPanel = grid.rows() * grid.columns();
    checkState(
        perPanel * grid.panels().size() == layout.squares(),
        "A grid must keep its size for a model to read it");
    Arrays.fill(inputs, 0);
    List<String> captions = alphabet.numbers() == 0 ? List.of() : rules.gridCaptions(board);
    for (int square = 0; square < owners.length; square++) {
      Grid.Panel<M> panel = grid.panels().get(square / perPanel);
      Grid.Square<M> shown = panel.squares().get(square % perPanel);
      int at = images[square] * planes;
      owners[square] = ownerOf(shown);
      inputs[at + ON_BOARD] = 1;
      inputs[at + SECOND_TO_MOVE] = board.toMove() == Player.SECOND ? 1 : 0;
      inputs[at + DEAD] = panel.dead() ? 1 : 0;
      if (owners[square] != 0) {
        inputs[at + ((owners[square] > 0) == (board.toMove() == Player.FIRST) ? OWN : OPPONENTS)] =
            1;
      }
      int mark = alphabet.marks().indexOf(shown.mark());
      if (mark >= 0) {
        inputs[at + FIRST_MARK + mark] = 1;
      }
      if (!captions.isEmpty()) {
        readCaption(captions.get(square / perPanel), at + FIRST_MARK + alphabet.marks().length());
      }
    }
    moves.read(
        board,
        grid,
        images,
        (first, last) -> {
          inputs[first * planes + BEGINS_A_MOVE] = 1;
          inputs[last * planes + ENDS_A_MOVE] = 1;
        });
    return inputs;
  }

  private static byte ownerOf(Grid.Square<?> square) {
    if (square.piece().isPresent()) {
      return (byte)
          (int) square.piece().get().owner().map(it -> it == Player.FIRST ? 1 : -1).orElse(0);
    }
    char mark = Ascii.toUpperCase(square.mark());
    return (byte) (mark == 'X' ? 1 : mark == 'O' ? -1 : 0);
  }

  private void readCaption(String caption, int at) {
    int number = Math.max(0, GridAlphabet.numberIn(caption));
    inputs[at] = Math.min(4, (float) number / NUMBER_STEPS);
    Arrays.fill(inputs, at + 1, at + 1 + Math.min(number, NUMBER_STEPS), 1);
    int hash = Ints.tryParse(caption) == null ? caption.hashCode() * 0x9E3779B9 : 0;
    for (int bit = 0; bit < CAPTION_BITS; bit++) {
      inputs[at + 1 + NUMBER_STEPS + bit] = (hash >>> (31 - bit)) & 1;
    }
  }

  /** Returns the moves of the position that was last read. */
  public MoveOutputs<B, M> moves() {
    return moves;
  }

  /**
   * Returns whose piece is on each square of that position: 1 for the first player, -1 for the
   * second, or 0.
   */
  public byte[] owners() {
    return owners.clone();
  }
}
