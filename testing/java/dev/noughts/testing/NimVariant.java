package dev.noughts.testing;

import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.stream.IntStream;

/** {@link Nim} as a plug-in. */
public class NimVariant implements Variant {
  private static final Option<Integer> HEAPS = Option.integer("heaps", "Heaps, 100% full.", 1, 9);
  private static final Option<Boolean> MISERE = Option.flag("misere", "The last stone loses.");
  private static final Option<String> MOTTO = Option.text("motto", "Changes nothing.");

  @Override
  public String name() {
    return "nim";
  }

  @Override
  public String description() {
    return "Take stones from one heap.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(HEAPS, MISERE, MOTTO);
  }

  @Override
  public Nim rules(Settings settings) {
    List<Integer> sizes = IntStream.rangeClosed(1, settings.get(HEAPS).orElse(3)).boxed().toList();
    return new Nim(settings.get(MISERE).orElse(false), sizes);
  }
}
