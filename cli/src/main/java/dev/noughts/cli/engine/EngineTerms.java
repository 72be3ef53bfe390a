package dev.noughts.cli.engine;

import com.google.common.primitives.Ints;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.session.Computer;
import dev.noughts.variants.records.FiveRule;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * What an outside engine is told at the start of each game, and how long it is waited for.
 *
 * @param info the INFO commands
 * @param startLimit how long to wait for its OK
 * @param moveLimit how long to wait for a move
 */
public record EngineTerms(List<String> info, Duration startLimit, Duration moveLimit) {
  private static final Duration START_LIMIT = Duration.ofSeconds(10);
  private static final Duration TOLERANCE = Duration.ofSeconds(2);
  private static final Set<String> FIXED = Set.of("rule", "timeout_match", "time_left");

  /** Returns the terms of a game. The user's {@code extra} values replace ours. */
  public static EngineTerms of(FiveRule rule, Computer computer, Map<String, String> extra) {
    Map<String, Object> info = new LinkedHashMap<>();
    info.put("rule", rule.code());
    info.put("timeout_turn", Ints.saturatedCast(computer.time().toMillis()));
    info.put("timeout_match", 0);
    info.put("time_left", Integer.MAX_VALUE);
    computer.threads().ifPresent(threads -> info.put("thread_num", threads));
    extra.forEach((key, value) -> info.put(checkKey(key), checkValue(value)));
    return new EngineTerms(
        info.entrySet().stream().map(it -> "INFO " + it.getKey() + " " + it.getValue()).toList(),
        START_LIMIT,
        TOLERANCE.plusMillis(millis(String.valueOf(info.get("timeout_turn")))));
  }

  private static String checkKey(String typed) {
    String key = typed.strip().toLowerCase(Locale.ROOT);
    if (!key.matches("\\S+")) {
      throw Failure.badInput("An INFO key is one word, not '" + typed + "'");
    } else if (FIXED.contains(key)) {
      throw Failure.badInput(
          "INFO " + key + " cannot be set: the game decides the rule, and has no clock");
    }
    return key;
  }

  private static String checkValue(String typed) {
    if (!typed.strip().matches(".+")) {
      throw Failure.badInput("An INFO value is one line that is not empty, not '" + typed + "'");
    }
    return typed.strip();
  }

  private static int millis(String text) {
    Integer millis = Ints.tryParse(text);
    if (millis == null || millis < 0) {
      throw Failure.badInput("timeout_turn is a whole number of milliseconds, not '" + text + "'");
    }
    return millis;
  }
}
