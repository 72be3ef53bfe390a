package dev.noughts.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;

/**
 * Reads a file or a pipe that may be gzipped. A pipe's name need not say so, so its content must.
 */
public final class Gzip {
  private Gzip() {}

  public static InputStream unzipped(InputStream in) throws IOException {
    PushbackInputStream peeking =
        new PushbackInputStream(in) {
          // GZIPInputStream asks this to learn whether another member follows, and JDK 17 answers
          // by seeking, which a pipe cannot. Saying yes makes it read on and find out.
          @Override
          public int available() {
            return 1;
          }
        };
    int first = peeking.read();
    if (first >= 0) {
      peeking.unread(first);
    }
    // The first byte of gzip is a control character, with which no text starts.
    return first == (GZIPInputStream.GZIP_MAGIC & 0xFF) ? new GZIPInputStream(peeking) : peeking;
  }
}
