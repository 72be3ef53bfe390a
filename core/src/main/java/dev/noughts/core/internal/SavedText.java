package dev.noughts.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import dev.noughts.core.NotationException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the file of a saved game, and refuses one that is too large or is not UTF-8. */
public final class SavedText {
  public static final int MAX_BYTES = 100_000_000;
  public static final String NOT_UTF_8 = "The file is not UTF-8; save it again as UTF-8";

  private SavedText() {}

  /** Reads a file or a pipe, once. */
  public static byte[] readBytes(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      // JDK 21's readNBytes seeks, which a pipe cannot.
      return checkSize(ByteStreams.toByteArray(ByteStreams.limit(in, MAX_BYTES + 1)));
    }
  }

  public static byte[] checkSize(byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw new NotationException("The file is over 100 MB, too large for a file of games");
    }
    return bytes;
  }

  public static String decode(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new NotationException(NOT_UTF_8);
    }
  }
}
