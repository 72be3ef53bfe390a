package dev.noughts.core;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.List;
import java.util.Optional;

/**
 * What a game says of a position to someone who wants to understand it.
 *
 * @param summary a sentence or two, on one line
 * @param captions none, or for each panel of the position's grid a few characters to write under
 *     it, in place of its {@linkplain NotatedRules#gridCaptions usual caption}
 * @param move the move that it recommends, in the game's notation. A hint gives that one, if the
 *     solver finds none with a better value
 * @param lesson the number of the {@linkplain Variant#lessons lesson} without which this
 *     explanation and those of the position's moves mean nothing, or 0. A hint before that lesson
 *     leaves them out
 */
public record Explanation(
    String summary, List<String> captions, Optional<String> move, int lesson) {
  /** Copies the captions. */
  public Explanation {
    checkNotNull(summary);
    checkNotNull(move);
    captions = List.copyOf(captions);
  }

  /** Creates an explanation that recommends no move and needs no lesson. */
  public Explanation(String summary, List<String> captions) {
    this(summary, captions, Optional.empty(), 0);
  }

  /** Returns such an explanation without captions. */
  public static Explanation of(String summary) {
    return new Explanation(summary, List.of());
  }

  /** Returns this explanation with a move that it recommends. */
  public Explanation recommending(String notation) {
    return new Explanation(summary, captions, Optional.of(notation), lesson);
  }

  /** Returns this explanation for those who have come as far as a lesson, counted from 1. */
  public Explanation needingLesson(int number) {
    return new Explanation(summary, captions, move, number);
  }
}
