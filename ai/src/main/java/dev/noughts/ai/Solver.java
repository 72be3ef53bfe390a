package dev.noughts.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Ticker;
import com.google.common.collect.Lists;
import dev.noughts.ai.book.BookCheck;
import dev.noughts.ai.book.OpeningBookMaker;
import dev.noughts.ai.book.OracleValues;
import dev.noughts.ai.book.ShippedBooks;
import dev.noughts.ai.count.Sequences;
import dev.noughts.ai.count.Totals;
import dev.noughts.ai.entries.Books;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.game.History;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.limits.Processors;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.plan.Players;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Finding;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.result.Survey;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.Proof;
import dev.noughts.core.Rules;
import dev.noughts.core.ScoredRules;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Proves the values of a game's positions and finds their best moves.
 *
 * <p>A solver remembers what it has proved, so keep one for a whole game. Threads may share it:
 * their calls run side by side over the same tables, each within its own limits. A limit or a
 * {@linkplain Thread#interrupt() thread interrupt} ends a call within about 50 ms with the best
 * move so far; the interrupt flag stays set.
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class Solver<B extends Board, M extends Move> {
  private final Rules<B, M> rules;
  private final Tenant<Knowledge<B, M>> knowledge;
  private final Limits limits;
  private final Options<B> options;
  private final Optional<Consumer<Progress>> listener;

  private Solver(
      Rules<B, M> rules,
      Tenant<Knowledge<B, M>> knowledge,
      Limits limits,
      Options<B> options,
      Optional<Consumer<Progress>> listener) {
    this.rules = rules;
    this.knowledge = knowledge;
    this.limits = limits;
    this.options = options;
    this.listener = listener;
  }

  /** Returns a solver with no limit on time or nodes. */
  public static <B extends Board, M extends Move> Solver<B, M> of(Rules<B, M> rules) {
    return builder(rules).build();
  }

  /** Returns a builder for a solver with limits or a listener. */
  public static <B extends Board, M extends Move> Builder<B, M> builder(Rules<B, M> rules) {
    return new Builder<>(rules);
  }

  /**
   * Returns the value of {@code board} for the side to move, and a best move.
   *
   * <p>Where positions {@linkplain Rules#mayRepeat may repeat}, a draw is proved only if all the
   * positions in reach fit in memory. The value takes no account of those that have appeared
   * before, except {@linkplain #withHistory with a history}.
   *
   * @throws EndlessGameException if the search of any other game meets a repeated position or
   *     passes 1,000 plies
   */
  public Solution<M> solve(B board) {
    return call(
        board,
        call -> {
          Finding<M> found = call.solve(board);
          new OracleValues<>(call).keepFrom(board);
          return new Solution<>(found, options.margin(), call.meter());
        });
  }

  /**
   * Returns the value of {@code board} and of each of its moves. The limits are for the whole call.
   *
   * @throws EndlessGameException as {@link #solve} does
   */
  public Analysis<M> analyze(B board) {
    return call(
        board,
        call -> {
          Survey<M> found = call.analyze(board);
          new OracleValues<>(call).keepFrom(board);
          return new Analysis<>(found, options, call.meter());
        });
  }

  /**
   * Returns a strategy that achieves the value of {@code board}, which anyone can {@linkplain
   * Proof#firstGap check} without trusting this solver. It takes far more work than the value. A
   * solver that has a book checks the proof itself.
   *
   * @param maxLines the most positions that the proof may list, up to {@link Proof#MAX_LINES}
   * @throws LimitException if the proof would be longer or does not fit in memory, the time or the
   *     nodes run out, or the thread is interrupted
   * @throws IllegalArgumentException if a false entry in a book has made the proof false
   * @throws EndlessGameException as {@link #solve} does
   */
  public Proof<B, M> prove(B board, int maxLines) {
    checkArgument(
        0 <= maxLines && maxLines <= Proof.MAX_LINES,
        "The lines must be from 0 to %s, not %s",
        Proof.MAX_LINES,
        maxLines);
    return whole("The proof", board, call -> call.prove(board, maxLines));
  }

  /**
   * Returns the number of sequences of exactly {@code plies} legal moves from {@code board}. It
   * uses the four required methods of the rules alone, so no repetition ends a sequence.
   *
   * @throws IllegalArgumentException unless the plies are from 0 to 1,000
   * @throws LimitException if the time or the nodes run out, or the thread is interrupted
   */
  public BigInteger countSequences(B board, int plies) {
    checkArgument(
        0 <= plies && plies <= EndlessPlay.MAX_PLIES,
        "The depth must be from 0 to 1,000, not %s",
        plies);
    return whole(
        "The count",
        board,
        call -> Sequences.count(rules, board, plies, call.knowledge().memory(), call.meter()));
  }

  /**
   * Counts the positions and the games that can follow from {@code board}, itself included.
   *
   * @throws LimitException if the positions do not fit in memory, or as {@link #countSequences}
   *     does
   * @throws EndlessGameException if a position repeats, and the rules do not say that it may
   */
  public Census census(B board) {
    return whole(
        "The census",
        board,
        call -> new Census(Totals.of(rules, board, call.knowledge().memory(), call.meter())));
  }

  /**
   * Adds to a book until {@link Level#BEST}, playing by it from either seat, proves each position
   * that it can meet from {@code start} within {@code moveTime}. That is measured on this machine,
   * with a margin. The solver's threads share out the positions, and its limits are for the whole
   * call. A second call goes on where the first has stopped.
   *
   * @param solvedPlies positions fewer than this many plies from {@code start} are first solved in
   *     full, whoever is to move; 0 for none
   * @throws LimitException if the time or the nodes run out, or the thread is interrupted
   * @throws IllegalStateException unless the book was opened by {@link Book#keep}
   * @throws UncheckedIOException if the book cannot be written
   */
  public void fill(Book<B, M> book, B start, Duration moveTime, int solvedPlies) {
    checkArgument(
        moveTime.compareTo(Duration.ZERO) > 0 && moveTime.compareTo(Duration.ofDays(1)) <= 0,
        "The time for a move must be positive, and at most a day");
    checkArgument(solvedPlies >= 0, "The plies must not be negative: %s", solvedPlies);
    Entries<B, M> entries = book.keptEntries();
    whole(
        "The book",
        start,
        call -> {
          // Only the results that the player needs go in, not all that were costly.
          return call.knowledge()
              .afresh(
                  List.of(entries),
                  1,
                  own -> {
                    new OpeningBookMaker<>(own, entries, moveTime, call.meter())
                        .fill(start, solvedPlies);
                    return book;
                  });
        });
  }

  /**
   * Proves each entry of a book afresh, with no help from any book or from this solver's earlier
   * calls. Returns what is wrong with the first that does not hold, or nothing if all do.
   *
   * @throws LimitException if the time or the nodes run out, or the thread is interrupted
   */
  public Optional<String> check(Book<B, M> book) {
    return whole(
        "The check",
        book.rules().initialBoard(),
        call ->
            call.knowledge()
                .afresh(
                    List.of(),
                    1,
                    own ->
                        own.inWorkspace(
                            space ->
                                new BookCheck<>(
                                        new Call<>(space, call.meter(), Options.<B>usual()),
                                        book.entries())
                                    .firstError())));
  }

  /**
   * Returns a solver with this limit on the time of each call, which shares with this one all that
   * either has proved or will prove. It is cheap, so a clock can set a new limit for every move.
   */
  public Solver<B, M> withTimeLimit(Duration limit) {
    return new Solver<>(rules, knowledge, limits.withTime(limit), options, listener);
  }

  /** Does for the limit on nodes what {@link #withTimeLimit} does for the time. */
  public Solver<B, M> withNodeLimit(long limit) {
    return new Solver<>(rules, knowledge, limits.withNodes(limit), options, listener);
  }

  /**
   * Does likewise for how many plies a guess from the game's estimate looks ahead. Proofs and
   * Monte-Carlo search then get about as many nodes as such a look takes, so a call may end long
   * before its time does.
   */
  public Solver<B, M> withDepthLimit(int plies) {
    return new Solver<>(rules, knowledge, limits.withDepth(plies), options, listener);
  }

  /**
   * Returns a solver for the present position of {@code game}, which shares all that is proved as
   * {@link #withTimeLimit} does. Where positions {@linkplain Rules#mayRepeat may repeat}, its
   * guesses count a move back to an earlier position as a draw, and a win or a loss that a third
   * appearance would spoil is not reported as one. For other games it changes nothing.
   */
  public Solver<B, M> withHistory(Game<B, M> game) {
    return new Solver<>(rules, knowledge, limits, options.withHistory(History.of(game)), listener);
  }

  /** Returns a player that makes each of its moves by {@code way}, in a call of this solver. */
  Strategy<B, M> strategy(long seed, BiFunction<Players<B, M>, B, M> way) {
    // Random's first numbers are much alike for neighbouring seeds.
    Random random = new Random(new SplittableRandom(seed).nextLong());
    return new Strategy<>() {
      @Override
      public M choose(B board) {
        return chooseInGame(Game.start(rules, board));
      }

      @Override
      public M chooseInGame(Game<B, M> game) {
        B board = game.board();
        checkArgument(rules.outcome(board).isEmpty(), "The game is over: %s", board);
        List<M> openings = rules.randomOpeningMoves(board);
        if (!openings.isEmpty()) {
          return openings.get(random.nextInt(openings.size()));
        }
        return withHistory(game).call(board, call -> way.apply(new Players<>(call, random), board));
      }
    };
  }

  /** Does in one call a {@code task} that is of no use unless it is finished. */
  private <T> T whole(String task, B board, Function<Call<B, M>, T> work) {
    return call(
        board,
        call -> {
          try {
            return call.meter()
                .onShare(1, () -> work.apply(call))
                .orElseThrow(() -> new LimitException(task + " " + call.meter().whyStopped()));
          } catch (TooLarge e) {
            throw new LimitException(task + " is too large: " + e.getMessage());
          } catch (OutOfMemoryError e) {
            // Free bytes may be too scattered for a large array. The task holds none now.
            throw new LimitException(task + " is too large: " + TooLarge.NO_ROOM);
          }
        });
  }

  /** Does one call's work on a position. */
  private <T> T call(B board, Function<Call<B, M>, T> work) {
    return Processors.admit(limits, granted -> call(board, granted, work));
  }

  private <T> T call(B board, Limits granted, Function<Call<B, M>, T> work) {
    Meter meter =
        new Meter(
            granted,
            Ticker.systemTicker(),
            reading -> listener.ifPresent(it -> it.accept(new Progress(reading))));
    // Following the line costs a short call a twelfth of its time.
    if (listener.isPresent()) {
      meter.info().follow(board);
    }
    try {
      return knowledge.use(
          known -> known.inWorkspace(space -> work.apply(new Call<>(space, meter, options))));
    } catch (EndlessPlay e) {
      throw new EndlessGameException(e);
    } catch (TooLarge e) {
      throw new LimitException("The work is too large: " + e.getMessage());
    }
  }

  /**
   * Sets up a {@link Solver}. Not for sharing between threads.
   *
   * @param <B> the game's positions
   * @param <M> the game's moves
   */
  public static final class Builder<B extends Board, M extends Move> {
    private final Rules<B, M> rules;
    private Limits limits =
        new Limits(Limits.NONE, Limits.NONE, Runtime.getRuntime().availableProcessors());
    private long bytes = Limits.NONE;
    private Optional<Path> scratch = Optional.empty();
    private final List<Book<B, M>> books = new ArrayList<>();
    private Optional<Evaluation<B, M>> model = Optional.empty();
    private boolean book = true;
    private boolean distance = true;
    private boolean margin;
    private int lines;
    private Optional<Consumer<Progress>> listener = Optional.empty();

    private Builder(Rules<B, M> rules) {
      this.rules = checkNotNull(rules);
    }

    /** Limits the time of each call. */
    public Builder<B, M> timeLimit(Duration limit) {
      limits = limits.withTime(limit);
      return this;
    }

    /** Limits the positions that each call searches. On one thread, results are then repeatable. */
    public Builder<B, M> nodeLimit(long limit) {
      limits = limits.withNodes(limit);
      return this;
    }

    /**
     * Gives the solver a budget of heap of its own, for all that it remembers: its tables, its
     * oracle, its books and any count or proof. Sizes are estimated, so the limit is rough. Less
     * costs time, never correctness.
     *
     * <p>By default all the solvers in a JVM share a quarter of the heap, or the percentage that
     * the system property {@code noughts.heapPercent} gives. When that is full, the one that has
     * been idle longest forgets what it has proved.
     */
    public Builder<B, M> memoryLimit(long bytes) {
      checkArgument(bytes >= 0, "The memory limit must not be negative: %s", bytes);
      this.bytes = bytes;
      return this;
    }

    /**
     * Lets the game's oracle work on disk in this folder, and resume from what an earlier solver
     * has left there. A call then throws {@link LimitException} at once if the disk or the heap is
     * too small for that work, and {@link UncheckedIOException} if a file is damaged or cannot be
     * written. A book that is {@linkplain Book#keep kept} gets what the oracle then knows of the
     * first four plies.
     */
    public Builder<B, M> scratch(Path folder) {
      scratch = Optional.of(folder);
      return this;
    }

    /**
     * Sets how many threads, from 1 to 256, a long search may use; by default one for each
     * processor. A game without a cursor, an oracle or sums gets them for its Monte-Carlo search
     * alone.
     */
    public Builder<B, M> threads(int count) {
      limits = limits.withThreads(count);
      return this;
    }

    /**
     * Also uses the results and moves of this book, which must be of the solver's game. To a book
     * that was opened by {@link Book#keep} it adds each costly result as that is found. A call then
     * throws {@link UncheckedIOException} if the book cannot be written, as after it is closed.
     */
    public Builder<B, M> book(Book<B, M> another) {
      books.add(checkNotNull(another));
      return this;
    }

    /**
     * Uses this model in place of the game's estimate, and of any model that ships with the game.
     * It guides play, the lines of an analysis and the order of a proof, and never changes a value.
     *
     * @throws IllegalArgumentException if the model was trained on other features than the game has
     */
    public Builder<B, M> model(Model model) {
      this.model = Optional.of(Evaluation.of(rules, model.trained()));
      return this;
    }

    /** Uses none of the stored answers that ship with the game, such as its opening book. */
    public Builder<B, M> withoutBook() {
      book = false;
      return this;
    }

    /** Proves values alone, which is often much faster than proving {@link Solution#plies} too. */
    public Builder<B, M> withoutDistance() {
      distance = false;
      return this;
    }

    /**
     * Also proves the {@linkplain Solution#margin final lead}, and makes the best move the one that
     * keeps it.
     *
     * @throws IllegalArgumentException unless the rules are {@link ScoredRules} whose positions do
     *     not repeat
     */
    public Builder<B, M> withMargin() {
      checkArgument(rules instanceof ScoredRules, "This game has no score, so it has no margin");
      checkArgument(!rules.mayRepeat(), "A game whose positions may repeat has no proved margin");
      margin = true;
      return this;
    }

    /**
     * Sets how many {@linkplain Analysis#lines lines} an analysis gives, from 1 to 100. By default
     * it gives up to 3, and searches for unproved ones only while the position itself is unproved.
     */
    public Builder<B, M> lines(int count) {
      checkArgument(1 <= count && count <= 100, "The lines must be from 1 to 100, not %s", count);
      lines = count;
      return this;
    }

    /** Reports to {@code listener}, on the calling thread, about ten times a second. */
    public Builder<B, M> onProgress(Consumer<Progress> listener) {
      this.listener = Optional.of(listener);
      return this;
    }

    /**
     * Returns a new solver that knows only its books.
     *
     * @throws IllegalArgumentException if the books contradict each other, or a search refutes one
     *     of format 1
     * @throws LimitException if they do not fit in the {@linkplain #memoryLimit budget}
     */
    public Solver<B, M> build() {
      try {
        return new Solver<>(
            rules,
            newKnowledge(),
            limits,
            new Options<>(distance, margin, lines, History.none()),
            listener);
      } catch (TooLarge e) {
        throw Book.tooLarge(e);
      }
    }

    private Tenant<Knowledge<B, M>> newKnowledge() {
      List<Entries<B, M>> read = new ArrayList<>(Lists.transform(books, Book::testedEntries));
      // A shipped book is not counted, since all the solvers of its game share it.
      long bookBytes = read.stream().mapToLong(Entries::bytes).sum();
      boolean stored = book;
      if (stored) {
        ShippedBooks.of(rules).ifPresent(read::add);
      }
      Books<B, M> all =
          new Books<>(read, books.stream().filter(Book::isKept).map(Book::entries).toList());
      Evaluation<B, M> evaluation = model.orElseGet(() -> Evaluation.shippedOrEstimate(rules));
      return new Tenant<>(
          bytes,
          bookBytes,
          scratch,
          memory -> new Knowledge<>(rules, evaluation, memory, stored, new Policy(), all));
    }
  }
}
