package dev.noughts.cli.options;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Reads a time as people write it: 2, 0.5, 2s, 500ms, 1min. */
public final class TimeLimit {
  private static final Pattern FORM =
      Pattern.compile("((?:[0-9]+\\.?|[0-9]*\\.[0-9]+)(?:e-?[0-9]+)?)\\s*(ms|s|sec|m|min|h|)");

  private TimeLimit() {}

  public static Duration parse(String text) {
    if (text.strip().matches("[1-9][0-9]{0,2},[0-9]{3}(?![0-9]).*")) {
      throw new TypeConversionException(
          "The comma in '"
              + text
              + "' may mark thousands or a fraction; leave it out, or write a point");
    }
    Matcher time = FORM.matcher(text.strip().toLowerCase(Locale.ROOT).replace(',', '.'));
    if (!time.matches() || Double.parseDouble(time.group(1)) <= 0) {
      throw new TypeConversionException(
          "'" + text + "' is not a positive number of seconds, nor a time such as 2s or 500ms");
    }
    double nanosEach =
        switch (time.group(2)) {
          case "ms" -> 1e6;
          case "m", "min" -> 60e9;
          case "h" -> 3600e9;
          default -> 1e9;
        };
    return Duration.ofNanos((long) Math.ceil(Double.parseDouble(time.group(1)) * nanosEach));
  }
}
