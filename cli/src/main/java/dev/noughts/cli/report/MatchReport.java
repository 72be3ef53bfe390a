package dev.noughts.cli.report;

import com.google.common.base.Joiner;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.noughts.ai.Match;
import dev.noughts.ai.PairTally;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The result of a match, for people and for programs.
 *
 * @param pairs if the games were played in pairs, which then give the interval
 * @param lead the Elo points that a sequential test asks about, if there is one
 */
public record MatchReport(
    Match.Tally tally, Optional<PairTally> pairs, OptionalInt lead, String first, String second) {
  /** A sequential test that stops here errs once in twenty times, either way. */
  private static final double DECISIVE_RATIO = Math.log(19);

  public static MatchReport of(Match.Tally tally, String first, String second) {
    return new MatchReport(tally, Optional.empty(), OptionalInt.empty(), first, second);
  }

  public static MatchReport of(PairTally pairs, String first, String second) {
    return new MatchReport(pairs.tally(), Optional.of(pairs), OptionalInt.empty(), first, second);
  }

  public MatchReport testing(int elo) {
    return new MatchReport(tally, pairs, OptionalInt.of(elo), first, second);
  }

  public boolean isDecided() {
    return Math.abs(ratio()) >= DECISIVE_RATIO;
  }

  private double ratio() {
    return lead.isPresent() ? pairs.orElseThrow().logLikelihoodRatio(lead.getAsInt()) : 0;
  }

  private String verdict() {
    return !isDecided() ? "undecided" : ratio() > 0 ? "passed" : "failed";
  }

  private double eloLow() {
    return pairs.map(PairTally::eloLow).orElse(tally.eloLow());
  }

  private double eloHigh() {
    return pairs.map(PairTally::eloHigh).orElse(tally.eloHigh());
  }

  public String json() {
    JsonObject object = new JsonObject();
    object.addProperty("games", tally.games());
    object.addProperty("firstWins", tally.firstWins());
    object.addProperty("secondWins", tally.secondWins());
    object.addProperty("draws", tally.draws());
    object.addProperty("elo", tenths(tally.elo()));
    object.addProperty("eloLow", tenths(eloLow()));
    object.addProperty("eloHigh", tenths(eloHigh()));
    pairs.ifPresent(it -> object.add("pairs", new Gson().toJsonTree(it.counts())));
    lead.ifPresent(unused -> object.addProperty("sprt", verdict()));
    return object.toString();
  }

  private static @Nullable Double tenths(double elo) {
    return Double.isFinite(elo) ? Math.round(10 * elo) / 10.0 : null;
  }

  public String text() {
    String counts =
        "%s games: first (%s) won %s, second (%s) won %s, %s drawn"
            .formatted(
                tally.games(), first, tally.firstWins(), second, tally.secondWins(), tally.draws());
    if (tally.games() == 0) {
      return counts;
    }
    StringJoiner lines = new StringJoiner(System.lineSeparator()).add(counts);
    lines.add(
        "Elo of first over second: %s (95%% interval: %s to %s)"
            .formatted(signed(tally.elo()), signed(eloLow()), signed(eloHigh())));
    pairs.ifPresent(
        it ->
            lines.add(
                "Pairs in which first scored 0, 0.5, 1, 1.5 and 2: "
                    + Joiner.on(", ").join(it.counts())));
    lead.ifPresent(elo -> lines.add("The test for a lead of " + elo + " Elo: " + verdict()));
    return lines.toString();
  }

  private static String signed(double elo) {
    if (Double.isInfinite(elo)) {
      return elo > 0 ? "+infinity" : "-infinity";
    }
    return String.format(Locale.ROOT, "%+d", Math.round(elo));
  }
}
