package dev.noughts.ai.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.common.primitives.Floats;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NetworkTest {
  private static final int PLANES = 5;

  /** Two boards of 2×2 and a lone square, with gaps between them. */
  private static final Plane PLANE =
      new Plane(new int[] {0, 0, 1, 1, 0, 0, 1, 1, 3}, new int[] {0, 1, 0, 1, 3, 4, 3, 4, 0});

  private static float[] numbers(int count, double reach, Random random) {
    return Floats.toArray(random.doubles(count, -reach, reach).boxed().toList());
  }

  @Property(seed = "1", tries = 10)
  void bothKernelsConvolveAsTheDefinitionSays(@ForAll long seed) {
    Random random = new Random(seed);
    Layer layer = new Layer(PLANE, 3, PLANES, 64, /* biasPerSquare= */ false, 7);
    float[] weights = numbers(layer.end, 1, random);
    float[] input = numbers(PLANE.size * PLANES, 1, random);
    assertNotEquals(Kernel.plain().getClass(), Kernel.fastest().getClass());
    for (Kernel kernel : List.of(Kernel.plain(), Kernel.fastest())) {
      float[] output = layer.newOutput();
      layer.forward(kernel, weights, input, output);
      for (int cell : PLANE.cells) {
        int out = random.nextInt(layer.outputs);
        double sum = weights[layer.biases + out];
        for (int tap = 0; tap < 9; tap++) {
          int seen = cell + (tap / 3 - 1) * PLANE.stride + tap % 3 - 1;
          for (int in = 0; in < PLANES; in++) {
            sum +=
                input[seen * PLANES + in]
                    * weights[layer.weights + (tap * PLANES + in) * layer.outputs + out];
          }
        }
        assertEquals(sum, output[cell * layer.outputs + out], 1e-4);
      }
    }
  }

  /**
   * The loss is a random weighting of the outputs, and each layer's weights and biases are moved
   * along a random direction.
   */
  @Property(seed = "2", tries = 5)
  void theGradientsAreThoseOfFiniteDifferences(@ForAll long seed) {
    Random random = new Random(seed);
    Architecture net = new Architecture(PLANE, PLANES, new Architecture.Size(32, 2));
    float[] weights = numbers(net.weightCount(), 0.2, random);
    float[] inputs = numbers(PLANE.squares() * PLANES, 1, random);
    float[] errors = numbers((PLANE.squares() + 1) * Architecture.OUTPUTS, 1, random);
    ForwardPass forward = new ForwardPass(net, Kernel.plain());
    BackwardPass backward = new BackwardPass(forward);
    backward.startBatch(weights);
    // Two positions show that nothing is left over from the first.
    for (int position = 0; position < 2; position++) {
      forward.run(weights, inputs);
      IntStream.range(0, errors.length)
          .forEach(
              i ->
                  backward.addError(
                      i / Architecture.OUTPUTS - 1, i % Architecture.OUTPUTS, errors[i] / 2));
      backward.run();
    }
    ToDoubleFunction<float[]> loss =
        moved -> {
          forward.run(moved, inputs);
          return IntStream.range(0, errors.length)
              .mapToDouble(
                  i ->
                      errors[i]
                          * forward.output(i / Architecture.OUTPUTS - 1, i % Architecture.OUTPUTS))
              .sum();
        };
    for (Layer layer : net.layers()) {
      for (int[] range :
          List.of(new int[] {layer.weights, layer.biases}, new int[] {layer.biases, layer.end})) {
        float[] up = weights.clone();
        float[] down = weights.clone();
        double predicted = 0;
        double squares = 0;
        for (int i = range[0]; i < range[1]; i++) {
          float step = random.nextBoolean() ? 1e-4f : -1e-4f;
          up[i] += step;
          down[i] -= step;
          predicted += 2 * step * backward.gradients()[i];
          squares += Math.pow(2 * step * backward.gradients()[i], 2);
        }
        assertEquals(
            predicted,
            loss.applyAsDouble(up) - loss.applyAsDouble(down),
            0.1 * Math.sqrt(squares) + 2e-5);
      }
    }
  }
}
