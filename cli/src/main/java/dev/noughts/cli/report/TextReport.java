package dev.noughts.cli.report;

import static java.util.stream.Collectors.joining;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solution;
import dev.noughts.cli.io.Io;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The report for people. */
public final class TextReport<B extends Board, M extends Move> implements Report<B, M> {
  private final NotatedRules<B, M> rules;
  private final Io io;
  private final Extras extras;

  public TextReport(NotatedRules<B, M> rules, Io io, Extras extras) {
    this.rules = rules;
    this.io = io;
    this.extras = extras;
  }

  @Override
  public void solution(B board, Solution<M> solution) {
    print(rules.render(board).lines().toList(), board, solution);
  }

  @Override
  public void analysis(B board, Analysis<M> analysis) {
    Map<M, Solution<M>> unplaced = new LinkedHashMap<>(analysis.moves());
    Advice advice = Advice.on(rules, board, analysis, Advice.EVERY_LESSON);
    List<String> lines = new ArrayList<>();
    Optional<Picture<M>> picture = Picture.of(rules, board);
    if (picture.isPresent()) {
      lines.addAll(
          GridText.sideBySide(
              picture.get().with(advice),
              square -> label(square, analysis, picture.get().hasLetters())));
      picture.get().grid().panels().stream()
          .flatMap(panel -> panel.squares().stream())
          .forEach(square -> square.move().ifPresent(unplaced::remove));
    } else {
      lines.addAll(rules.render(board).lines().toList());
    }
    boolean hasLegend = unplaced.size() < analysis.moves().size();
    boolean someUnproved = unplaced.values().removeIf(it -> it.value() == Value.UNKNOWN);
    unplaced.forEach(
        (move, it) -> lines.add("  " + rules.formatMove(move) + ": " + Words.ofMove(it)));
    if (hasLegend) {
      lines.addAll(Words.wrap(Words.legend(analysis), Words.WIDTH));
    } else if (someUnproved) {
      lines.add(unplaced.isEmpty() ? "No move is proved." : "The other moves are not proved.");
    }
    BestLines best =
        extras.lines() ? BestLines.of(rules, analysis) : BestLines.unlessProved(rules, analysis);
    lines.addAll(best.text(Words.WIDTH));
    lines.addAll(advice.lines(Words.WIDTH));
    print(lines, board, analysis.solution());
  }

  private String label(Grid.Square<M> square, Analysis<M> analysis, boolean inBraces) {
    return square
        .move()
        .flatMap(move -> Words.label(analysis, move))
        .map(it -> inBraces ? "{" + it + "}" : it)
        .orElse(square.text());
  }

  private void print(List<String> picture, B board, Solution<M> solution) {
    PrintWriter out = io.out();

    picture.forEach(out::println);
    out.println(Words.verdict(rules, board, solution));
    if (extras.margin()) {
      out.println(Words.margin(board, solution));
    }
    solution.bestMove().ifPresent(move -> out.println("Best move: " + rules.formatMove(move)));
    if (solution.line().size() > 1) {
      out.println(
          "Line: " + solution.line().stream().map(rules::formatMove).collect(joining("  ")));
    }
    out.printf(
        Locale.ROOT,
        "%,d nodes in %,.1f ms%n",
        solution.nodes(),
        solution.elapsed().toNanos() / 1e6);
  }
}
