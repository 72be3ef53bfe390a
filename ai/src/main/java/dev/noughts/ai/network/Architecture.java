package dev.noughts.ai.network;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The layers of a residual network (He et al. 2016): a stem, blocks of two 3×3 convolutions, a head
 * for each square, and a head for the whole board that reads the mean of all squares. Immutable.
 */
public final class Architecture {
  /** The numbers that each head gives. */
  public static final int OUTPUTS = Kernel.LANES;

  /**
   * How large a network is.
   *
   * @param channels the numbers at each square, a multiple of 32
   * @param blocks the residual blocks
   */
  public record Size(int channels, int blocks) {
    public Size {
      checkArgument(
          0 < channels
              && channels <= 128
              && channels % Kernel.LANES == 0
              && 0 < blocks
              && blocks <= 20);
    }
  }

  final Plane plane;
  final int planes;
  final int channels;

  /** The stem, and then the blocks' convolutions. */
  final List<Layer> trunk = new ArrayList<>();

  final Layer squareHead;
  final Layer hidden;
  final Layer boardHead;

  /** The stem has biases for each square, from which it learns what depends on the place. */
  public Architecture(Plane plane, int planes, Size size) {
    this.plane = plane;
    this.planes = planes;
    channels = size.channels;
    trunk.add(new Layer(plane, 3, planes, channels, /* biasPerSquare= */ true, 0));
    for (int i = 0; i < 2 * size.blocks; i++) {
      trunk.add(
          new Layer(plane, 3, channels, channels, /* biasPerSquare= */ false, trunk.get(i).end));
    }
    squareHead =
        new Layer(
            plane,
            1,
            channels,
            OUTPUTS,
            /* biasPerSquare= */ false,
            trunk.get(2 * size.blocks).end);
    hidden =
        new Layer(
            Plane.ONE_SQUARE, 1, channels, channels, /* biasPerSquare= */ false, squareHead.end);
    boardHead =
        new Layer(Plane.ONE_SQUARE, 1, channels, OUTPUTS, /* biasPerSquare= */ false, hidden.end);
  }

  List<Layer> layers() {
    return Stream.concat(trunk.stream(), Stream.of(squareHead, hidden, boardHead)).toList();
  }

  public int weightCount() {
    return boardHead.end;
  }

  /** Returns the multiplications and additions of one evaluation. */
  public long operations() {
    return layers().stream().mapToLong(Layer::operations).sum();
  }

  /**
   * Returns weights that know nothing. Each block starts close to doing nothing, which keeps a
   * network without normalisation stable (Zhang et al. 2019).
   */
  public float[] newWeights(RandomGenerator random) {
    float[] weights = new float[weightCount()];
    for (Layer layer : layers()) {
      boolean endsBlock = trunk.indexOf(layer) > 0 && trunk.indexOf(layer) % 2 == 0;
      double gain = endsBlock || layer == squareHead || layer == boardHead ? 0.1 : 1;
      double reach = gain * Math.sqrt(6.0 / layer.fanIn());
      for (int i = layer.weights; i < layer.biases; i++) {
        weights[i] = (float) random.nextDouble(-reach, reach);
      }
    }
    return weights;
  }
}
