package dev.noughts.variants.opening;

import com.google.common.base.Ascii;
import dev.noughts.core.Move;
import java.util.Optional;
import java.util.stream.Stream;

/** A move of Swap2 that places no stone. */
public enum Swap2Choice implements Move {
  TAKE_X("(take)?(x|black)|swap"),
  TAKE_O("(take)?(o|white)|stay"),
  ADD_TWO("(add)?(two|2)|add");

  private final String spellings;

  Swap2Choice(String spellings) {
    this.spellings = spellings;
  }

  static Optional<Swap2Choice> parse(String text) {
    String word = Ascii.toLowerCase(text).replaceAll("[-_\\s]", "");
    return Stream.of(values()).filter(it -> word.matches(it.spellings)).findFirst();
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
