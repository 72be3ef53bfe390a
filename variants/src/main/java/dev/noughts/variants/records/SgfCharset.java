package dev.noughts.variants.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.core.NotationException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decodes an SGF file as its {@code CA} property says. That must come before parsing, because in
 * Shift_JIS, Big5 and GBK the second byte of a character can equal a backslash or a bracket.
 */
final class SgfCharset {
  /**
   * Matches {@code CA}, or else a node that starts with a move: any {@code CA} after that belongs
   * to a later game. Text inside a value does not match, since its closing bracket is escaped.
   */
  private static final Pattern CA_OR_MOVE =
      Pattern.compile("(?i)[;\\]]\\s*+CA\\s*+\\[([^\\]\\\\]{0,60})]|]\\s*+;\\s*+[BW]\\[[a-z]{2}]");

  private SgfCharset() {}

  static String decode(byte[] bytes) {
    String raw = new String(bytes, ISO_8859_1);
    Matcher found = CA_OR_MOVE.matcher(raw);
    // An editor that saves a file again as UTF-8 adds this mark, and leaves CA as it was.
    boolean declared = !raw.startsWith(Format.UTF_8_MARK) && found.find() && found.group(1) != null;
    Charset charset = declared && !found.group(1).isBlank() ? named(found.group(1)) : UTF_8;
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new NotationException(
          "The file is not " + charset + "; name its character set, as in CA[ISO-8859-1]");
    }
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
                    "CA names an unknown character set, '" + Lines.printable(name, 30) + "'"));
  }
}
