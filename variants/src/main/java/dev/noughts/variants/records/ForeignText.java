package dev.noughts.variants.records;

import dev.noughts.core.NotationException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decodes another program's file in the character set that it declares, or else in UTF-8. */
final class ForeignText {
  /**
   * Matches XML's declaration or SGF's {@code CA}, or else a node that starts with a move: any
   * {@code CA} after that belongs to a later game. Text inside a value does not match, since its
   * closing bracket is escaped.
   */
  private static final Pattern DECLARATION_OR_MOVE =
      Pattern.compile(
          "(?i)(?:\\A<\\?xml[^>]*?encoding=.|[;\\]]\\s*+CA\\s*+\\[)([^\\]\\\\\"']{0,60})[]\"']|]\\s*+;\\s*+[BW]\\[[a-z]{2}]");

  private ForeignText() {}

  /**
   * This must come before parsing, because in Shift_JIS, Big5 and GBK the second byte of a
   * character can equal a backslash or a bracket. What does not decode becomes U+FFFD.
   *
   * @param asUtf8 the same bytes, decoded as UTF-8
   */
  static String decode(byte[] bytes, String asUtf8) {
    Matcher found = DECLARATION_OR_MOVE.matcher(asUtf8);
    // An editor that saves a file again as UTF-8 adds a byte-order mark, and leaves CA as it was.
    boolean declared =
        !asUtf8.startsWith("\uFEFF")
            && found.find()
            && found.group(1) != null
            && !found.group(1).isBlank();
    return declared ? new String(bytes, named(found.group(1))) : asUtf8;
  }

  /** People write "Latin-1" and "Big-5" for the names that Java spells without a hyphen. */
  private static Charset named(String name) {
    return Stream.of(name.strip(), name.replaceAll("[-_\\s]", ""))
        .filter(it -> it.matches("\\p{Alnum}[-\\w.:+]*") && Charset.isSupported(it))
        .findFirst()
        .map(Charset::forName)
        .orElseThrow(
            () ->
                new NotationException(
                    "The file names an unknown character set, '"
                        + Lines.printable(name, 30)
                        + "'"));
  }
}
