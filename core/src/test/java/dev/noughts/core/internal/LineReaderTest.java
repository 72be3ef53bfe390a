package dev.noughts.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.StringReader;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class LineReaderTest {
  @Property(seed = "1", tries = 200)
  void linesEndWhereTheJdkEndsThem(@ForAll @Chars({'a', '\r', '\n'}) String text)
      throws IOException {
    LineReader reader = new LineReader(new StringReader(text));
    for (String line : text.lines().toList()) {
      assertEquals(Optional.of(line), reader.next());
    }
    assertEquals(Optional.empty(), reader.next());
  }
}
