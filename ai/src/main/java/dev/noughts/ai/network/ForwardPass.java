package dev.noughts.ai.network;

/** One thread's activations of a network: set the inputs, run it, and read the heads. */
public final class ForwardPass {
  private static final int MIDDLE = Plane.ONE_SQUARE.cells[0];

  final Architecture net;
  final Kernel kernel;
  final float[] input;

  /** The output of each layer of the trunk. */
  final float[][] trunk;

  final float[] mean;
  final float[] hidden;
  private final float[] squareOutputs;
  private final float[] boardOutputs;

  public ForwardPass(Architecture net, Kernel kernel) {
    this.net = net;
    this.kernel = kernel;
    input = new float[net.plane.size * net.planes];
    trunk = net.trunk.stream().map(Layer::newOutput).toArray(float[][]::new);
    mean = net.hidden.newOutput();
    hidden = net.hidden.newOutput();
    squareOutputs = net.squareHead.newOutput();
    boardOutputs = net.boardHead.newOutput();
  }

  /** Runs the network on the planes of each square, which follow each other in {@code squares}. */
  public void run(float[] weights, float[] squares) {
    int[] cells = net.plane.cells;
    for (int square = 0; square < cells.length; square++) {
      System.arraycopy(squares, square * net.planes, input, cells[square] * net.planes, net.planes);
    }
    for (int i = 0; i < trunk.length; i++) {
      net.trunk.get(i).forward(kernel, weights, i == 0 ? input : trunk[i - 1], trunk[i]);
      if (i > 0 && i % 2 == 0) {
        add(trunk[i - 2], trunk[i]);
      }
      rectify(trunk[i]);
    }
    float[] top = trunk[trunk.length - 1];
    net.squareHead.forward(kernel, weights, top, squareOutputs);
    for (int channel = 0; channel < net.channels; channel++) {
      float sum = 0;
      for (int cell : cells) {
        sum += top[cell * net.channels + channel];
      }
      mean[MIDDLE * net.channels + channel] = sum / cells.length;
    }
    net.hidden.forward(kernel, weights, mean, hidden);
    rectify(hidden);
    net.boardHead.forward(kernel, weights, hidden, boardOutputs);
  }

  /** Returns an output of a square's head, or for the square -1 of the whole board's. */
  public float output(int square, int channel) {
    return (square < 0 ? boardOutputs : squareOutputs)[placeOf(square) + channel];
  }

  int placeOf(int square) {
    return (square < 0 ? MIDDLE : net.plane.cells[square]) * Architecture.OUTPUTS;
  }

  static void add(float[] from, float[] to) {
    for (int i = 0; i < to.length; i++) {
      to[i] += from[i];
    }
  }

  /** ReLU, in a form that the JIT vectorises well. */
  private static void rectify(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = 0.5f * (values[i] + Math.abs(values[i]));
    }
  }
}
