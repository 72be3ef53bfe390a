package dev.noughts.ai.cluster;

import com.google.common.base.Ticker;
import dev.noughts.ai.book.BookText;
import dev.noughts.ai.entries.Books;
import dev.noughts.ai.entries.Entries;
import dev.noughts.ai.entries.Entry;
import dev.noughts.ai.eval.Evaluation;
import dev.noughts.ai.limits.Limits;
import dev.noughts.ai.limits.Memory;
import dev.noughts.ai.limits.Meter;
import dev.noughts.ai.plan.Call;
import dev.noughts.ai.plan.Knowledge;
import dev.noughts.ai.policy.Policy;
import dev.noughts.ai.result.Options;
import dev.noughts.ai.table.Score;
import dev.noughts.ai.table.Table;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ordinary solver, in an executor. Each task has one thread, and tasks run side by side. */
public final class Worker<B extends Board, M extends Move> {
  /**
   * What a task has proved, which settles its question unless the time ran out.
   *
   * @param entries lines of a book
   */
  public record Result(List<String> entries, long nodes, Duration time) implements Serializable {}

  private final NotatedRules<B, M> rules;
  private final Entries<B, M> book;
  private final Books<B, M> books;
  private final Knowledge<B, M> knowledge;

  /** Where the rules look for their services. Loading the game has just set it. */
  private final ClassLoader context = Thread.currentThread().getContextClassLoader();

  /** The driver's book only grows, so its first lines need not be read again. */
  private int linesRead;

  public Worker(NotatedRules<B, M> rules, long memoryLimit) {
    this.rules = rules;
    book = new Entries<>(rules);
    books = new Books<>(List.of(book), List.of(book));
    Memory memory = new Memory(memoryLimit);
    knowledge =
        new Knowledge<>(
            rules,
            Evaluation.shippedOrEstimate(rules),
            memory,
            /* book= */ false,
            new Policy(),
            books);
  }

  public Result run(String position, int goal, Duration limit, List<String> known) {
    Thread.currentThread().setContextClassLoader(context);
    read(known);
    B board = rules.parseBoard(position);
    int before = book.size();
    Meter meter =
        new Meter(new Limits(limit.toNanos(), Limits.NONE, 1), Ticker.systemTicker(), it -> {});
    Optional<Boolean> reached =
        knowledge.inWorkspace(
            space ->
                meter.onShare(
                    1, () -> new Call<>(space, meter, Options.<B>usual()).reaches(board, goal)));
    List<Entry<B, M>> all = book.all();
    List<Entry<B, M>> found = new ArrayList<>(all.subList(before, all.size()));
    // The answer goes back even if this solver knew it, since the task may be a retry.
    reached
        .map(yes -> Score.with(Table.ABSENT, goal, yes ? goal : goal - 1))
        .ifPresent(bounds -> found.add(new Entry<>(board, bounds, Optional.empty())));
    return new Result(
        found.stream().map(it -> BookText.format(rules, it)).toList(),
        meter.nodes(),
        meter.elapsed());
  }

  private synchronized void read(List<String> lines) {
    if (linesRead < lines.size()) {
      lines.subList(linesRead, lines.size()).forEach(line -> book.add(BookText.parse(rules, line)));
      linesRead = lines.size();
      knowledge.pin(books);
    }
  }
}
