package dev.noughts.cli.report;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Solution;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a hint or an analysis adds to the bare values.
 *
 * @param notes sentences, not yet wrapped
 * @param captions none, or one for each panel
 */
public record Advice(List<String> notes, List<String> captions) {
  public static final Advice NONE = new Advice(List.of(), List.of());

  /** Returns what the game says of a position. */
  public static <B extends Board> Advice on(NotatedRules<B, ?> rules, B board) {
    return rules.outcome(board).isPresent()
        ? NONE
        : rules
            .explain(board)
            .map(it -> new Advice(List.of(it.summary()), it.captions()))
            .orElse(NONE);
  }

  /** Returns what the game says of the position and its best move. */
  public static <B extends Board, M extends Move> Advice on(
      NotatedRules<B, M> rules, B board, Analysis<M> analysis) {
    Advice position = on(rules, board);
    List<String> notes = new ArrayList<>(position.notes);
    analysis
        .solution()
        .bestMove()
        .flatMap(move -> onMove(rules, board, move))
        .ifPresent(notes::add);
    return new Advice(notes, position.captions);
  }

  /** Returns a sentence on what a move does, if the game has one. */
  public static <B extends Board, M extends Move> Optional<String> onMove(
      NotatedRules<B, M> rules, B board, M move) {
    return rules.explainMove(board, move).map(what -> rules.formatMove(move) + " " + what + ".");
  }

  /**
   * Returns the best move of an unfinished position, its value and what the game says that it does.
   */
  public static <B extends Board, M extends Move> String hint(
      NotatedRules<B, M> rules, B board, Solution<M> solution) {
    M move = solution.bestMove().orElseThrow();
    return "Hint: %s (%s)%s"
        .formatted(
            rules.formatMove(move),
            Words.ofMove(solution),
            rules.explainMove(board, move).map(what -> " " + what).orElse(""));
  }

  /** Returns the notes as lines of at most {@code width} characters, as far as the words allow. */
  public List<String> lines(int width) {
    return notes.stream().flatMap(note -> Words.wrap(note, width).stream()).toList();
  }
}
