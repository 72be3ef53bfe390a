package dev.noughts.cli.engine;

import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.noughts.core.internal.LineReader;
import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CommandQueueTest {
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void anErrorOnTheReadingThreadReachesTheCaller() {
    Error error = new OutOfMemoryError("Java heap space");
    StringReader failing =
        new StringReader("") {
          @Override
          public int read(char[] into, int offset, int length) {
            throw error;
          }
        };
    CommandQueue queue = new CommandQueue(new LineReader(failing), () -> 0);
    assertSame(error, assertThrows(Error.class, queue::next));
  }
}
