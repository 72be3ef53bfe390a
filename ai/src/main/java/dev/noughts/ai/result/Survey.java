package dev.noughts.ai.result;

import dev.noughts.ai.play.RatedLine;
import dev.noughts.core.Move;
import java.util.List;
import java.util.Map;

/**
 * The findings for a position and, in the order of the rules, for each of its moves.
 *
 * @param guesses the unproved moves that were searched, the best first
 */
public record Survey<M extends Move>(
    Finding<M> position, Map<M, Finding<M>> moves, List<RatedLine<M>> guesses) {
  /** Returns the moves that look best, if the position's own move is only a guess. */
  public List<M> bestGuesses() {
    boolean guessed = !guesses.isEmpty() && position.line().indexOf(guesses.get(0).move()) == 0;
    return guesses.stream().limit(guessed ? Options.GUESSES : 0).map(RatedLine::move).toList();
  }
}
