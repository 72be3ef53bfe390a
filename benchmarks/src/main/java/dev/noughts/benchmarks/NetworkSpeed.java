package dev.noughts.benchmarks;

import com.google.common.primitives.Floats;
import dev.noughts.ai.network.Adam;
import dev.noughts.ai.network.Architecture;
import dev.noughts.ai.network.BackwardPass;
import dev.noughts.ai.network.ForwardPass;
import dev.noughts.ai.network.Kernel;
import dev.noughts.ai.network.Plane;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Times the convolutional network alone, on one thread, at the size that 9×9 Hex gets. */
final class NetworkSpeed {
  private static final int SIDE = 9;
  private static final int PLANES = 9;
  private static final int BATCH = 64;
  private static final int SECONDS = 3;

  private NetworkSpeed() {}

  static void run() {
    Plane plane =
        new Plane(
            IntStream.range(0, SIDE * SIDE).map(i -> i / SIDE).toArray(),
            IntStream.range(0, SIDE * SIDE).map(i -> i % SIDE).toArray());
    Architecture net = new Architecture(plane, PLANES, new Architecture.Size(32, 3));
    Random random = new Random(1);
    float[] inputs = Floats.toArray(random.ints(SIDE * SIDE * PLANES, 0, 2).boxed().toList());
    for (Kernel kernel : List.of(Kernel.fastest(), Kernel.plain())) {
      float[] weights = net.newWeights(random);
      ForwardPass forward = new ForwardPass(net, kernel);
      BackwardPass backward = new BackwardPass(forward);
      Adam adam = new Adam(weights.length);
      double evaluated = perSecond(() -> forward.run(weights, inputs));
      double trained =
          BATCH
              * perSecond(
                  () -> {
                    backward.startBatch(weights);
                    for (int i = 0; i < BATCH; i++) {
                      forward.run(weights, inputs);
                      for (int square = -1; square < SIDE * SIDE; square++) {
                        backward.addError(
                            square, 0, forward.output(square, 0) - random.nextFloat());
                      }
                      backward.run();
                    }
                    adam.step(weights, backward.gradients(), 1e-4f, 0);
                  });
      System.out.printf(
          Locale.ROOT,
          "%-12s evaluates %,6.0f positions a second (%.0f GFLOP/s), and trains on %,6.0f (%.0f GFLOP/s)%n",
          kernel.getClass().getSimpleName(),
          evaluated,
          evaluated * net.operations() / 1e9,
          trained,
          3 * trained * net.operations() / 1e9);
    }
  }

  /** Returns the rate in the last second, after the others have warmed the code up. */
  private static double perSecond(Runnable work) {
    double rate = 0;
    for (int second = 0; second < SECONDS; second++) {
      long start = System.nanoTime();
      int runs = 0;
      for (; System.nanoTime() - start < 1e9; runs++) {
        work.run();
      }
      rate = runs * 1e9 / (System.nanoTime() - start);
    }
    return rate;
  }
}
