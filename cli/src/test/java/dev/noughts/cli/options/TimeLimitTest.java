package dev.noughts.cli.options;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.TypeConversionException;

class TimeLimitTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2|2000",
        "2s|2000",
        "500ms|500",
        "' 500 MS '|500",
        "0,5S|500",
        "1e-1|100",
        "1.5min|90000"
      })
  void aTimeMayHaveAUnit(String text, long millis) {
    assertEquals(Duration.ofMillis(millis), TimeLimit.parse(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "s", "0ms", "-1s", "2 weeks", "2ss"})
  void anythingElseIsRefused(String text) {
    assertThrows(TypeConversionException.class, () -> TimeLimit.parse(text));
  }

  @Test
  void aCommaThatMayMarkThousandsIsRefused() {
    assertThrows(TypeConversionException.class, () -> TimeLimit.parse("1,500ms"));
  }
}
