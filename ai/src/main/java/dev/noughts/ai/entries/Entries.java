package dev.noughts.ai.entries;

import dev.noughts.ai.game.Numbering;
import dev.noughts.ai.limits.Tenant;
import dev.noughts.ai.limits.TooLarge;
import dev.noughts.ai.table.Pins;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content of a book. Symmetric positions count as one. Any thread may use it. */
public final class Entries<B extends Board, M extends Move> {
  /** What an entry takes in maps and in a solver's table, besides the boards that it holds. */
  private static final int BYTES_PER_ENTRY = 400;

  private final NotatedRules<B, M> rules;
  private long bytes;
  private final List<Entry<B, M>> inOrder = new ArrayList<>();

  // These are keyed by the canonical position. They are read with no lock, since every move of
  // every game asks.
  private final Map<B, Integer> bounds = new ConcurrentHashMap<>();
  private final Map<B, Entry<B, M>> bestMoves = new ConcurrentHashMap<>();

  private Consumer<Entry<B, M>> writer = entry -> {};

  /** The pins of so many entries, under the keys of these very rules' cursors. */
  private record Pinned(Rules<?, ?> rules, int size, Optional<Pins> pins) {}

  private @Nullable Pinned pinned;

  public Entries(NotatedRules<B, M> rules) {
    this.rules = rules;
  }

  public NotatedRules<B, M> rules() {
    return rules;
  }

  /** From now on each entry that says something new goes to {@code writer} first. */
  public synchronized void writeTo(Consumer<Entry<B, M>> writer) {
    this.writer = writer;
  }

  /**
   * Adds an entry, unless it says nothing new.
   *
   * @throws IllegalArgumentException if it contradicts what is here
   * @throws TooLarge if the book would outgrow the part of the heap that solvers may use
   */
  public synchronized void add(Entry<B, M> entry) {
    Map<B, Integer> news = news(entry, Map.of());
    B position = rules.canonical(entry.board());
    Entry<B, M> rival = bestMoves.get(position);
    boolean betterMove =
        entry.move().isPresent()
            && (rival == null || Score.lower(entry.bounds()) > Score.lower(rival.bounds()));
    if (betterMove || !news.isEmpty()) {
      long more = BYTES_PER_ENTRY + (1L + news.size()) * Numbering.bytesOf(entry.board());
      if (bytes + more > Tenant.SHARED_BYTES) {
        throw new TooLarge(
            String.format(
                Locale.ROOT,
                "a book of over %,d entries does not fit in the budget of %s",
                size(),
                TooLarge.inWords(Tenant.SHARED_BYTES)));
      }
      writer.accept(entry);
      bytes += more;
      inOrder.add(entry);
      bounds.putAll(news);
    }
    if (betterMove) {
      bestMoves.put(position, entry);
    }
  }

  /** Adds all of these entries, or none if one of them is a contradiction. */
  public synchronized void addAll(List<Entry<B, M>> entries) {
    Map<B, Integer> pending = new HashMap<>();
    entries.forEach(entry -> pending.putAll(news(entry, pending)));
    entries.forEach(this::add);
  }

  /**
   * Returns the bounds that an entry narrows, of its own position and of the one after its move.
   */
  private Map<B, Integer> news(Entry<B, M> entry, Map<B, Integer> pending) {
    Map<B, Integer> news = new HashMap<>();
    narrow(entry.board(), entry.bounds(), pending, news);
    entry
        .move()
        .map(move -> rules.apply(entry.board(), move))
        .ifPresent(next -> narrow(next, entry.boundsAfter(next), pending, news));
    return news;
  }

  private void narrow(B board, int claim, Map<B, Integer> pending, Map<B, Integer> news) {
    B position = rules.canonical(board);
    int known = pending.getOrDefault(position, boundsOf(board, position));
    int both = Score.both(known, claim);
    if (Score.lower(both) > Score.upper(both)) {
      throw new IllegalArgumentException(
          "The entries contradict each other: %s is both %s and %s"
              .formatted(rules.formatBoard(board), Score.inWords(known), Score.inWords(claim)));
    } else if (both != known) {
      news.put(position, both);
    }
  }

  /** Returns the {@link Score} bounds that are known of a position, which may be finished. */
  public int bounds(B board) {
    return boundsOf(board, rules.canonical(board));
  }

  private int boundsOf(B board, B canonical) {
    return rules
        .outcome(board)
        .map(end -> Score.exactly(Score.of(end, board.toMove())))
        .orElseGet(() -> bounds.getOrDefault(canonical, Table.ABSENT));
  }

  /** Returns the first of {@code moves} that is the book's move, or a mirror image of it. */
  public Optional<M> move(B board, List<M> moves) {
    return Optional.ofNullable(bestMoves.get(rules.canonical(board)))
        .map(entry -> rules.canonical(rules.apply(entry.board(), entry.move().orElseThrow())))
        .flatMap(
            next ->
                moves.stream()
                    .filter(move -> rules.canonical(rules.apply(board, move)).equals(next))
                    .findFirst());
  }

  /** Returns the entries, the oldest first. */
  public synchronized List<Entry<B, M>> all() {
    return List.copyOf(inOrder);
  }

  /**
   * Returns the unfinished positions that the entries speak of, each turned as its entry has it.
   */
  public List<B> positions() {
    return all().stream()
        .flatMap(
            entry ->
                Stream.concat(
                    Stream.of(entry.board()),
                    entry.move().stream().map(move -> rules.apply(entry.board(), move))))
        .filter(board -> rules.outcome(board).isEmpty())
        .toList();
  }

  /**
   * Makes the pins only once for all the solvers of one rules object, whose cursors give the same
   * keys.
   */
  @SuppressWarnings("ReferenceEquality") // Equal rules may number their keys differently.
  synchronized Optional<Pins> pinsFor(Rules<B, M> same, Supplier<Optional<Pins>> maker) {
    if (pinned == null || pinned.rules != same || pinned.size != size()) {
      pinned = new Pinned(same, size(), maker.get());
    }
    return pinned.pins;
  }

  public synchronized int size() {
    return inOrder.size();
  }

  /** Returns about how much heap the entries take. */
  public synchronized long bytes() {
    return bytes;
  }
}
