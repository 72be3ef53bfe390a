package dev.noughts.cli.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solution;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The report for scripts: one JSON object on a line. */
public record JsonReport<B extends Board, M extends Move>(NotatedRules<B, M> rules, PrintWriter out)
    implements Report<B, M> {
  /** This is long enough for a script to recognise the largest built-in position. */
  private static final int MAX_ECHO = 20_000;

  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  @Override
  public void solution(B board, Solution<M> solution) {
    print(out, rules.formatBoard(board), solution.toMap(rules::formatMove));
  }

  @Override
  public void analysis(B board, Analysis<M> analysis) {
    print(out, rules.formatBoard(board), analysis.toMap(rules::formatMove));
  }

  /** Reports a line of a batch that is not a valid position. */
  public static void error(PrintWriter out, String text, String message) {
    print(
        out,
        text.length() <= MAX_ECHO ? text : Io.abridge(text),
        Map.of("error", Io.abridge(message)));
  }

  /** Prints a position and what is known of it. */
  public static void print(
      PrintWriter out, String position, Map<String, ? extends @Nullable Object> values) {
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    all.put("position", position);
    all.putAll(values);
    out.println(GSON.toJson(all));
  }
}
