package dev.noughts.ai.network;

import java.util.Arrays;

/**
 * Backpropagation. It sums the gradients of a batch, one position after each {@link ForwardPass}.
 */
public final class BackwardPass {
  private final ForwardPass forward;
  private final Architecture net;
  private final Kernel kernel;
  private final float[] gradients;
  private final float[] transposed;
  private final float[] byChannel;
  private final float[] oneByChannel;

  // The gradients of the loss by the activations.
  private final float[] ofSquares;
  private final float[] ofBoard;
  private final float[] ofHidden;
  private final float[] ofMean;
  private final float[] ofTrunk;
  private final float[] withinBlock;

  public BackwardPass(ForwardPass forward) {
    this.forward = forward;
    net = forward.net;
    kernel = forward.kernel;
    gradients = new float[net.weightCount()];
    transposed = new float[net.weightCount()];
    byChannel = new float[net.plane.size * Math.max(net.channels, net.planes)];
    oneByChannel = net.hidden.newOutput();
    ofSquares = net.squareHead.newOutput();
    ofBoard = net.boardHead.newOutput();
    ofHidden = net.hidden.newOutput();
    ofMean = net.hidden.newOutput();
    ofTrunk = net.trunk.get(0).newOutput();
    withinBlock = net.trunk.get(0).newOutput();
  }

  /** Clears the gradients, for a batch under these weights. */
  public void startBatch(float[] weights) {
    Arrays.fill(gradients, 0);
    net.layers().stream().skip(1).forEach(layer -> layer.transpose(weights, transposed));
  }

  /** Adds to the gradient of the loss by one {@linkplain ForwardPass#output output}. */
  public void addError(int square, int channel, float error) {
    (square < 0 ? ofBoard : ofSquares)[forward.placeOf(square) + channel] += error;
  }

  /** Passes the errors back into the gradients, and clears them. */
  public void run() {
    float[][] trunk = forward.trunk;
    back(net.boardHead, forward.hidden, ofBoard, ofHidden);
    mask(forward.hidden, ofHidden);
    back(net.hidden, forward.mean, ofHidden, ofMean);
    int middle = Plane.ONE_SQUARE.cells[0] * net.channels;
    for (int channel = 0; channel < net.channels; channel++) {
      ofMean[middle + channel] /= net.plane.squares();
    }
    for (int cell : net.plane.cells) {
      System.arraycopy(ofMean, middle, ofTrunk, cell * net.channels, net.channels);
    }
    Arrays.fill(ofMean, 0);
    back(net.squareHead, trunk[trunk.length - 1], ofSquares, ofTrunk);
    for (int i = trunk.length - 1; i > 0; i -= 2) {
      mask(trunk[i], ofTrunk);
      // The gradient of a block's output stays, as that of the connection which skips the block.
      net.trunk.get(i).addGradients(kernel, trunk[i - 1], ofTrunk, byChannel, gradients);
      net.trunk.get(i).addInputGradients(kernel, transposed, ofTrunk, withinBlock);
      mask(trunk[i - 1], withinBlock);
      back(net.trunk.get(i - 1), trunk[i - 2], withinBlock, ofTrunk);
    }
    mask(trunk[0], ofTrunk);
    net.trunk.get(0).addGradients(kernel, forward.input, ofTrunk, byChannel, gradients);
  }

  private void back(Layer layer, float[] input, float[] ofOutput, float[] ofInput) {
    layer.addGradients(
        kernel, input, ofOutput, layer.plane == net.plane ? byChannel : oneByChannel, gradients);
    layer.addInputGradients(kernel, transposed, ofOutput, ofInput);
    Arrays.fill(ofOutput, 0);
  }

  /**
   * Passes a gradient through a ReLU. The quotient is 0 or 1, and unlike a branch it vectorises.
   */
  private static void mask(float[] activations, float[] gradient) {
    for (int i = 0; i < gradient.length; i++) {
      gradient[i] *= activations[i] / (activations[i] + 1e-30f);
    }
  }

  public void addGradientsOf(BackwardPass other) {
    ForwardPass.add(other.gradients, gradients);
  }

  /** Returns the sums of the batch, in the order of the weights. */
  public float[] gradients() {
    return gradients;
  }
}
