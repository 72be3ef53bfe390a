package dev.noughts.core.internal;

import dev.noughts.core.search.Part;
import java.util.ArrayList;
import java.util.List;

/** A part that has {@linkplain Part#split fallen into pieces}. */
public record SplitPart(List<Part> pieces) implements Part {
  @Override
  public List<Part> options() {
    List<Part> options = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      for (Part option : pieces.get(i).options()) {
        List<Part> changed = new ArrayList<>(pieces);
        changed.set(i, option);
        options.add(new SplitPart(changed));
      }
    }
    return options;
  }
}
