package dev.noughts.cli.report;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Analysis;
import dev.noughts.core.Board;
import dev.noughts.core.Explanation;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a hint or an analysis adds to the bare values. Methods that take the number of {@code
 * lessons} that a person has had leave out what needs a later one.
 *
 * @param notes sentences, not yet wrapped
 * @param captions none, or one for each panel
 */
public record Advice(List<String> notes, List<String> captions) {
  public static final Advice NONE = new Advice(List.of(), List.of());
  public static final int EVERY_LESSON = Integer.MAX_VALUE;

  /** Returns what the game says of a position. */
  public static <B extends Board> Advice on(NotatedRules<B, ?> rules, B board, int lessons) {
    return explanation(rules, board)
        .filter(it -> it.lesson() <= lessons)
        .map(it -> new Advice(List.of(it.summary()), it.captions()))
        .orElse(NONE);
  }

  /** Returns what the game says of the position and its best move. */
  public static <B extends Board, M extends Move> Advice on(
      NotatedRules<B, M> rules, B board, Analysis<M> analysis, int lessons) {
    Advice position = on(rules, board, lessons);
    List<String> notes = new ArrayList<>(position.notes);
    moveToHint(rules, board, analysis)
        .flatMap(move -> onMove(rules, board, move, lessons))
        .ifPresent(notes::add);
    return new Advice(notes, position.captions);
  }

  /** Returns a sentence on what a move does, if the game has one. */
  public static <B extends Board, M extends Move> Optional<String> onMove(
      NotatedRules<B, M> rules, B board, M move, int lessons) {
    return reason(rules, board, move, lessons)
        .map(what -> rules.formatMove(move) + " " + what + ".");
  }

  /**
   * Returns the move that the game recommends, if it has the best proved value, or else the
   * solver's.
   */
  public static <B extends Board, M extends Move> Optional<M> moveToHint(
      NotatedRules<B, M> rules, B board, Analysis<M> analysis) {
    Value best = analysis.solution().value();
    return recommended(rules, board)
        .filter(
            move ->
                best != Value.UNKNOWN && requireNonNull(analysis.moves().get(move)).value() == best)
        .or(analysis.solution()::bestMove);
  }

  public static <B extends Board, M extends Move> Optional<M> recommended(
      NotatedRules<B, M> rules, B board) {
    return explanation(rules, board)
        .flatMap(Explanation::move)
        .map(name -> rules.parseMove(board, name));
  }

  /** Returns the move of a hint, with its value and its reason. */
  public static <B extends Board, M extends Move> String hint(
      NotatedRules<B, M> rules, B board, Hint<M> hint, int lessons) {
    M move = hint.move();
    String reason =
        lessonLacked(rules, board, lessons)
            .map(lesson -> "for a reason that lesson " + lesson + " teaches")
            .or(() -> rules.explainMove(board, move))
            .orElse("");
    return "Hint: %s (%s) %s".formatted(rules.formatMove(move), hint.value(), reason).strip();
  }

  /**
   * Returns what the game says of the position, unless that recommends another move than the hint.
   */
  public static <B extends Board, M extends Move> Advice beside(
      NotatedRules<B, M> rules, B board, Hint<M> hint, int lessons) {
    return recommended(rules, board).stream().allMatch(hint.move()::equals)
        ? on(rules, board, lessons)
        : NONE;
  }

  private static <B extends Board, M extends Move> Optional<String> reason(
      NotatedRules<B, M> rules, B board, M move, int lessons) {
    return lessonLacked(rules, board, lessons).isPresent()
        ? Optional.empty()
        : rules.explainMove(board, move);
  }

  private static <B extends Board> Optional<Integer> lessonLacked(
      NotatedRules<B, ?> rules, B board, int lessons) {
    return explanation(rules, board).map(Explanation::lesson).filter(needed -> needed > lessons);
  }

  private static <B extends Board> Optional<Explanation> explanation(
      NotatedRules<B, ?> rules, B board) {
    return rules.outcome(board).isPresent() ? Optional.empty() : rules.explain(board);
  }

  /** Returns the notes as lines of at most {@code width} characters, as far as the words allow. */
  public List<String> lines(int width) {
    return notes.stream().flatMap(note -> Words.wrap(note, width).stream()).toList();
  }
}
