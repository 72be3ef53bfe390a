package dev.noughts.variants.records;

import com.google.common.base.Ascii;

/** Makes other people's text safe to print, and to write where a line break would end it. */
final class Lines {
  private Lines() {}

  /** Returns the text on one line of at most so many characters. */
  static String printable(String text, int most) {
    return Ascii.truncate(text, most, "...")
        .replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]+", " ")
        .strip();
  }
}
