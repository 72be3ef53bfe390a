package dev.noughts.ai.network;

import com.google.common.primitives.Ints;
import java.util.stream.IntStream;

/**
 * A convolution with a window of 1×1 or 3×3. It says where its weights lie among the network's, and
 * holds none.
 */
final class Layer {
  final Plane plane;
  final int inputs;
  final int outputs;

  /**
   * Where the weights start. They are ordered by the window's cell, then by input, then by output.
   */
  final int weights;

  final int biases;
  final int end;

  private final int taps;

  /** From one square's biases to the next one's; 0 if all squares share theirs. */
  private final int biasStride;

  private final int firstCell;
  private final Kernel.Product forward;
  private final Kernel.Product toInputs;
  private final Kernel.Product toWeights;

  Layer(Plane plane, int window, int inputs, int outputs, boolean biasPerSquare, int start) {
    this.plane = plane;
    this.inputs = inputs;
    this.outputs = outputs;
    taps = window * window;
    weights = start;
    biases = start + taps * inputs * outputs;
    biasStride = biasPerSquare ? outputs : 0;
    end = biases + outputs + biasStride * (plane.squares() - 1);
    int[] rowOffsets =
        IntStream.range(0, window)
            .map(row -> (row - window / 2) * plane.stride - window / 2)
            .toArray();
    forward = convolution(plane, rowOffsets, inputs, outputs);
    toInputs = convolution(plane, rowOffsets, outputs, inputs);
    int first = Ints.min(plane.cells);
    firstCell = first;
    toWeights =
        new Kernel.Product(
            IntStream.range(0, taps * inputs)
                .map(
                    i ->
                        i % inputs * plane.size
                            + first
                            + rowOffsets[i / inputs / window]
                            + i / inputs % window)
                .toArray(),
            new int[] {0},
            Ints.max(plane.cells) + 1 - first,
            outputs,
            IntStream.range(0, taps * inputs).map(i -> start + i * outputs).toArray());
  }

  /** One row of the window is one run, since its cells follow each other. */
  private static Kernel.Product convolution(Plane plane, int[] rowOffsets, int from, int to) {
    return new Kernel.Product(
        plane.starts(from),
        IntStream.of(rowOffsets).map(it -> it * from).toArray(),
        rowOffsets.length * from,
        to,
        plane.starts(to));
  }

  int fanIn() {
    return taps * inputs;
  }

  long operations() {
    return forward.operations();
  }

  float[] newOutput() {
    return new float[plane.size * outputs];
  }

  void forward(Kernel kernel, float[] all, float[] input, float[] output) {
    for (int square = 0; square < plane.cells.length; square++) {
      System.arraycopy(
          all, biases + square * biasStride, output, plane.cells[square] * outputs, outputs);
    }
    kernel.addProduct(forward, input, all, weights, output);
  }

  /**
   * Writes the weights as {@link #addInputGradients} needs them: the window turned round, and
   * inputs for outputs.
   */
  void transpose(float[] all, float[] transposed) {
    for (int tap = 0; tap < taps; tap++) {
      for (int in = 0; in < inputs; in++) {
        for (int out = 0; out < outputs; out++) {
          transposed[weights + ((taps - 1 - tap) * outputs + out) * inputs + in] =
              all[weights + (tap * inputs + in) * outputs + out];
        }
      }
    }
  }

  void addInputGradients(Kernel kernel, float[] transposed, float[] ofOutput, float[] ofInput) {
    kernel.addProduct(toInputs, ofOutput, transposed, weights, ofInput);
  }

  /**
   * Adds to the gradients of the weights and biases. It writes the input by channel into {@code
   * scratch}, whose border must be zero.
   */
  void addGradients(
      Kernel kernel, float[] input, float[] ofOutput, float[] scratch, float[] gradients) {
    int size = plane.size;
    for (int square = 0; square < plane.cells.length; square++) {
      int cell = plane.cells[square];
      for (int in = 0; in < inputs; in++) {
        scratch[in * size + cell] = input[cell * inputs + in];
      }
      int bias = biases + square * biasStride;
      for (int out = 0; out < outputs; out++) {
        gradients[bias + out] += ofOutput[cell * outputs + out];
      }
    }
    kernel.addProduct(toWeights, scratch, ofOutput, firstCell * outputs, gradients);
  }
}
