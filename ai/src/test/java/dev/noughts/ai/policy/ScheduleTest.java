package dev.noughts.ai.policy;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.ai.limits.Meter;
import dev.noughts.testing.ProofChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  private static final Meter UNLIMITED = ProofChecks.unlimited();

  private final List<Outlook> believed = new ArrayList<>();

  /** Gives every method the whole round, and notes the outlook that it was told. */
  private final Policy even =
      new Policy() {
        @Override
        public Schedule.Turn turn(Method method, long round, Outlook outlook) {
          believed.add(outlook);
          return new Schedule.Turn(method, round, 0);
        }
      };

  private Schedule of(Method... methods) {
    return new Schedule(even, new Schedule.Lineup(List.of(methods), 1000));
  }

  private static Optional<Schedule.Turn> next(Schedule schedule, Method... willing) {
    return schedule.next(Set.of(willing), Step.Patience.ENDLESS, UNLIMITED);
  }

  @Test
  void theWillingMethodsTakeGrowingTurns() {
    Schedule schedule = of(Method.ORACLE, Method.SUMS, Method.ALPHA_BETA);
    assertEquals(
        List.of("ORACLE 1000", "ALPHA_BETA 1000", "ORACLE 2000", "ALPHA_BETA 2000"),
        Stream.generate(() -> next(schedule, Method.ORACLE, Method.ALPHA_BETA).orElseThrow())
            .limit(4)
            .map(turn -> turn.method() + " " + turn.nodes())
            .toList());
  }

  @ParameterizedTest
  @CsvSource({"FRF, FRF", "RRRRFRFFR, RRRRRRRRR", "RRRRRRRRFFFFF, RRRRRRRRRRRFF"})
  void aRunOfRemoteOutlooksOutlastsAFewNearerOnes(String reported, String expected) {
    Schedule schedule = of(Method.ALPHA_BETA);
    for (int i = 0; i < reported.length(); i++) {
      schedule.report(Method.ALPHA_BETA, 1, reported.charAt(i) == 'R' ? 1e20 : 1e6);
      next(schedule, Method.ALPHA_BETA);
    }
    assertEquals(
        expected, believed.stream().map(it -> it.name().substring(0, 1)).collect(joining()));
  }

  @Test
  void aMethodThatMayNeverEndDoesNotGoOnAlone() {
    Schedule schedule = of(Method.ALPHA_BETA, Method.DFPN_ALL_MOVES);
    assertTrue(
        Stream.generate(() -> next(schedule, Method.DFPN_ALL_MOVES))
            .limit(50)
            .anyMatch(Optional::isEmpty));
    assertTrue(next(schedule, Method.ALPHA_BETA, Method.DFPN_ALL_MOVES).isPresent());
  }
}
