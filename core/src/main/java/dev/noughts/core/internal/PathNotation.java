package dev.noughts.core.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.NotationException;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.search.Oracle;
import dev.noughts.core.search.ScoredCursor;
import dev.noughts.core.search.Sum;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a notation to rules that have none: a position is written as the moves that led to it. */
public class PathNotation<B extends Board, M extends Move>
    implements NotatedRules<PathNotation.Position<B>, M> {
  private static final String START = "start";

  /** No move need lead to a canonical form, so taking it is a step of its own. */
  private static final String MIRROR = "(mirror)";

  private static final Pattern WORD = Pattern.compile("(?:[^\\s,\\[]|\\[[^\\]]*+])++");
  private static final int LINE_WIDTH = 79;

  public record Step(@Nullable Step before, Object move) {}

  /** The way to a position does not count when positions are compared. */
  public record Position<B extends Board>(B board, @Nullable Step last) implements Board {
    @Override
    public Player toMove() {
      return board.toMove();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position<?> that && board.equals(that.board);
    }

    @Override
    public int hashCode() {
      return board.hashCode();
    }

    @Override
    public String toString() {
      return board.toString();
    }
  }

  private final Rules<B, M> rules;

  private PathNotation(Rules<B, M> rules) {
    this.rules = rules;
  }

  public static <B extends Board, M extends Move> NotatedRules<?, M> of(Rules<B, M> rules) {
    return rules instanceof ScoredRules<B, M> scored
        ? new Scored<>(scored)
        : new PathNotation<>(rules);
  }

  Rules<B, M> original() {
    return rules;
  }

  @Override
  public Position<B> initialBoard() {
    return new Position<>(rules.initialBoard(), null);
  }

  @Override
  public List<M> legalMoves(Position<B> position) {
    return rules.legalMoves(position.board);
  }

  @Override
  public Position<B> apply(Position<B> position, M move) {
    return new Position<>(rules.apply(position.board, move), new Step(position.last, move));
  }

  @Override
  public Optional<Outcome> outcome(Position<B> position) {
    return rules.outcome(position.board);
  }

  @Override
  public boolean mayRepeat() {
    return rules.mayRepeat();
  }

  @Override
  public Position<B> canonical(Position<B> position) {
    B image = rules.canonical(position.board);
    return image.equals(position.board)
        ? position
        : new Position<>(image, new Step(position.last, MIRROR));
  }

  @Override
  public int estimate(Position<B> position) {
    return rules.estimate(position.board);
  }

  @Override
  public List<M> randomOpeningMoves(Position<B> position) {
    return rules.randomOpeningMoves(position.board);
  }

  @Override
  public Optional<Sum> asSum(Position<B> position) {
    return rules.asSum(position.board);
  }

  @Override
  public Optional<Features<Position<B>>> learningFeatures() {
    return rules.learningFeatures().map(PathNotation::takingPositions);
  }

  @Override
  public Optional<Cursor<Position<B>, M>> newCursor() {
    return rules.newCursor().map(PathNotation::takingPositions);
  }

  @Override
  public Optional<Oracle<Position<B>>> newOracle() {
    return rules.newOracle().map(PathNotation::takingPositions);
  }

  /** Returns a hook that passes every call on, with the bare board in place of a position. */
  // A hook takes boards, and never returns one.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T> T takingPositions(Object hook) {
    Class<?>[] types =
        Stream.of(
                Features.class, Oracle.class, Cursor.class, ScoredCursor.class, FeatureCursor.class)
            .filter(type -> type.isInstance(hook))
            .toArray(Class<?>[]::new);
    return (T)
        Proxy.newProxyInstance(
            Rules.class.getClassLoader(),
            types,
            (proxy, method, arguments) -> {
              if (arguments != null && arguments[0] instanceof Position<?> position) {
                arguments[0] = position.board;
              }
              try {
                return method.invoke(hook, arguments);
              } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
              }
            });
  }

  @Override
  public String formatBoard(Position<B> position) {
    Deque<String> steps = new ArrayDeque<>();
    for (Step step = position.last; step != null; step = step.before) {
      steps.addFirst(nameOf(step.move));
    }
    return steps.isEmpty() ? START : String.join("; ", steps);
  }

  @Override
  public Position<B> parseBoard(String text) {
    Position<B> position = initialBoard();
    List<String> steps = text.strip().equalsIgnoreCase(START) ? List.of() : stepsOf(text.strip());
    for (int i = 0; i < steps.size(); i++) {
      String step = steps.get(i);
      try {
        position =
            step.equalsIgnoreCase(MIRROR)
                ? canonical(position)
                : apply(position, parseMove(position, step));
      } catch (NotationException e) {
        throw new NotationException(WrittenMoves.fault(i + 1, step, e));
      }
    }
    return position;
  }

  /** A name may hold spaces and commas, so those separate moves only where no semicolon does. */
  private List<String> stepsOf(String text) {
    boolean oneMove =
        legalMoves(initialBoard()).stream().anyMatch(move -> nameOf(move).equalsIgnoreCase(text));
    return oneMove || text.contains(";")
        ? Splitter.on(';').trimResults().omitEmptyStrings().splitToList(text)
        : WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  @Override
  public String formatMove(M move) {
    return nameOf(move);
  }

  private static String nameOf(Object move) {
    return CharMatcher.anyOf("#;")
        .or(CharMatcher.whitespace())
        .trimAndCollapseFrom(move.toString(), ' ');
  }

  @Override
  public M parseMove(Position<B> position, String text) {
    List<String> names = namesIn(position);
    Integer number = Ints.tryParse(text.strip());
    return number != null && areNumbered(names) && 1 <= number && number <= names.size()
        ? legalMoves(position).get(number - 1)
        : NotatedRules.super.parseMove(position, text);
  }

  private List<String> namesIn(Position<B> position) {
    List<String> names = legalMoves(position).stream().map(PathNotation::nameOf).toList();
    checkState(
        Set.copyOf(names).size() == names.size(),
        "Each legal move needs a toString of its own, but they are %s",
        names);
    return names;
  }

  /** Where a move's name is itself a number, no other number may stand for it. */
  private static boolean areNumbered(List<String> names) {
    return names.stream().noneMatch(name -> Ints.tryParse(name) != null);
  }

  @Override
  public String render(Position<B> position) {
    List<String> names = namesIn(position);
    boolean numbered = areNumbered(names);
    StringBuilder text = new StringBuilder(position.board.toString().stripTrailing());
    for (int i = 0; i < names.size(); i++) {
      String offer = (numbered ? (i + 1) + ") " : "") + names.get(i);
      boolean fits = text.length() - text.lastIndexOf("\n") + offer.length() < LINE_WIDTH;
      text.append(i == 0 ? "\nMoves: " : fits ? "  " : "\n       ").append(offer);
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PathNotation<?, ?> that && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return rules.hashCode();
  }

  @Override
  public String toString() {
    return rules.toString();
  }

  private static final class Scored<B extends Board, M extends Move> extends PathNotation<B, M>
      implements ScoredRules<Position<B>, M> {
    private final ScoredRules<B, M> scored;

    Scored(ScoredRules<B, M> scored) {
      super(scored);
      this.scored = scored;
    }

    @Override
    public int margin(Position<B> finished) {
      return scored.margin(finished.board());
    }
  }
}
