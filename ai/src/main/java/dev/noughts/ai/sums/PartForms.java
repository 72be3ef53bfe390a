package dev.noughts.ai.sums;

import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.core.internal.SplitPart;
import dev.noughts.core.search.Part;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reduces a game's parts to their {@link Forms}, and remembers them while the memory lasts. */
public final class PartForms {
  private static final int BYTES_PER_PART = 128;
  private static final int TOO_LARGE = -1;

  private final Forms forms = new Forms();
  private final boolean normalPlay;
  private final Memory.Account partMemory;
  private final Memory.Account formMemory;

  // Another call that needs the memory may reset these two at any time.
  private volatile Map<Part, Integer> formOfPart = new HashMap<>();
  private volatile int partsBooked;

  private int formsBooked;
  private List<? extends Part> tooLarge = List.of();

  public PartForms(Memory memory) {
    this(memory, /* normalPlay= */ false);
  }

  /**
   * Under normal play a part's nim-value takes the place of its form, since nothing else matters.
   */
  PartForms(Memory memory, boolean normalPlay) {
    this.normalPlay = normalPlay;
    partMemory = memory.newCache(this::forget);
    formMemory = memory.newAccount();
  }

  public Forms forms() {
    return forms;
  }

  /** Returns the form of each part, or nothing if they do not fit in memory. */
  public Optional<int[]> formsOf(List<? extends Part> parts, Meter.Counter counter) {
    if (!Collections.disjoint(parts, tooLarge)) {
      return Optional.empty();
    }
    int[] found = new int[parts.size()];
    for (int i = 0; i < found.length; i++) {
      found[i] = formOf(parts.get(i), 0, counter);
      if (found[i] == TOO_LARGE) {
        tooLarge = List.of(parts.get(i));
        forget();
        partMemory.release();
        return Optional.empty();
      }
    }
    return Optional.of(found);
  }

  private int formOf(Part part, int depth, Meter.Counter counter) {
    Integer known = formOfPart.get(part);
    if (known != null) {
      return known;
    } else if (depth > EndlessPlay.MAX_PLIES) {
      throw EndlessPlay.tooDeep();
    } else if (!hasRoom()) {
      return TOO_LARGE;
    }
    counter.tick();
    // By the theorem of Sprague and Grundy, the nim-value of a sum is the xor of its pieces'.
    boolean isSum = normalPlay && part instanceof SplitPart;
    List<? extends Part> options = isSum ? ((SplitPart) part).pieces() : part.options();
    int[] optionForms = new int[options.size()];
    for (int i = 0; i < optionForms.length; i++) {
      optionForms[i] = formOf(options.get(i), depth + 1, counter);
      if (optionForms[i] == TOO_LARGE) {
        return TOO_LARGE;
      }
    }
    if (isSum) {
      return nimSum(optionForms);
    }
    int[] distinct = sortedDistinct(optionForms);
    int form = normalPlay ? leastMissing(distinct) : forms.withOptions(distinct);
    formOfPart.put(part, form);
    return form;
  }

  static int nimSum(int[] nimValues) {
    return Arrays.stream(nimValues).reduce(0, (one, other) -> one ^ other);
  }

  private static int leastMissing(int[] ascending) {
    int least = 0;
    while (least < ascending.length && ascending[least] == least) {
      least++;
    }
    return least;
  }

  /** Books room in steps of a sixteenth, so that it is seldom asked for. */
  private boolean hasRoom() {
    int parts = formOfPart.size();
    int booked = partsBooked;
    if (parts >= booked) {
      int more = 16 + parts * 17 / 16 - booked;
      booked += partMemory.grow((long) more * BYTES_PER_PART) ? more : 0;
      partsBooked = booked;
    }
    if (forms.count() >= formsBooked) {
      int more = 16 + forms.count() * 17 / 16 - formsBooked;
      formsBooked += formMemory.grow(2L * more * BYTES_PER_PART) ? more : 0;
    }
    return parts < booked && forms.count() < formsBooked;
  }

  private void forget() {
    formOfPart = new HashMap<>();
    partsBooked = 0;
  }

  private static int[] sortedDistinct(int[] values) {
    Arrays.sort(values);
    int count = 0;
    for (int value : values) {
      if (count == 0 || values[count - 1] != value) {
        values[count++] = value;
      }
    }
    return Arrays.copyOf(values, count);
  }
}
