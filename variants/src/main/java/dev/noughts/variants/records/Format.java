package dev.noughts.variants.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;

/** The formats of a file that holds a game. */
public enum Format {
  NOUGHTS,
  SGF,
  PSQ;

  /** The byte-order mark of UTF-8, with one character for each byte. */
  static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";

  /**
   * Tells the format from the content, since a pipe has no name. Anything that is neither psq nor
   * SGF is taken for ours. Only ASCII matters here, so the character set need not be known yet.
   */
  static Format of(byte[] content) {
    String start = new String(content, ISO_8859_1).replace(UTF_8_MARK, "").stripLeading();
    return Psq.isOne(start) ? PSQ : !isOurs(start) && Sgf.isOne(start) ? SGF : NOUGHTS;
  }

  private static boolean isOurs(String text) {
    return text.regionMatches(true, 0, "noughts", 0, "noughts".length());
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
