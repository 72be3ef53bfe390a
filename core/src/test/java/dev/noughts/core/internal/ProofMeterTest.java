package dev.noughts.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProofMeterTest {
  private static void assertLimit(int limit, Runnable work) {
    for (int i = 0; i < limit; i++) {
      work.run();
    }
    assertThrows(ProofMeter.LimitExceededException.class, work::run);
  }

  @Test
  void theLimitsAreTheStatedOnesAndEachSearchHasItsOwn() {
    ProofMeter meter = new ProofMeter((lines, positions) -> {});
    meter.searchStarted(4, () -> "here");
    assertLimit(5_000_000, meter::nodeSearched);
    meter.searchStarted(3, () -> "here");
    assertLimit(65_000_000, meter::nodeSearched);
    assertLimit(10_000_000, meter::positionStored);
  }

  @Test
  void progressIsReportedWithinALongSearch() {
    List<String> reports = new ArrayList<>();
    ProofMeter meter = new ProofMeter((lines, positions) -> reports.add(lines + "/" + positions));
    meter.lineChecked();
    for (int i = 0; i < 3000; i++) {
      meter.nodeSearched();
    }
    assertEquals(List.of("1/1", "1/1025", "1/2049"), reports);
  }
}
