package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.cache.RemovalNotification;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The games of the browser's tabs. They are only a cache: each request brings its address, from
 * which a game that was dropped, or that a former run of the server held, is opened again.
 */
final class Tabs implements AutoCloseable {
  static final int MAX_TABS = 8;

  /** A tab asks for news while it waits for a search, about once a second even when hidden. */
  private static final Duration LEASE = Duration.ofSeconds(3);

  private static final Duration KEPT_UNUSED = Duration.ofMinutes(30);

  private final Bookmarks bookmarks;

  private final LoadingCache<String, Tab> tabs =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumSize(MAX_TABS)
          .expireAfterAccess(KEPT_UNUSED)
          .removalListener(
              (RemovalNotification<String, Tab> gone) ->
                  Optional.ofNullable(gone.getValue()).ifPresent(Tab::evict))
          .build(CacheLoader.from(() -> new Tab()));

  private final ScheduledExecutorService watchman =
      Executors.newSingleThreadScheduledExecutor(
          new ThreadFactoryBuilder().setNameFormat("noughts-tabs").setDaemon(true).build());

  Tabs(Bookmarks bookmarks) {
    this.bookmarks = bookmarks;
    var unused = watchman.scheduleWithFixedDelay(this::pauseSilentTabs, 1, 1, SECONDS);
  }

  /** Does something with the game that a request's tab shows. */
  <T> T use(Request request, Function<OpenGame<?, ?>, T> work) {
    String address = request.text("address");
    return tabs.getUnchecked(nameIn(request)).use(address, work);
  }

  /** Stops a tab's search and frees its memory. */
  void leave(Request request) {
    tabs.invalidate(nameIn(request));
  }

  private static String nameIn(Request request) {
    String name = request.text("tab");
    checkArgument(name.length() <= 64, "The name of a tab has at most 64 characters");
    return name;
  }

  private void pauseSilentTabs() {
    tabs.cleanUp();
    tabs.asMap().values().forEach(Tab::pauseIfSilent);
  }

  @Override
  public void close() {
    watchman.shutdownNow();
    tabs.invalidateAll();
  }

  private final class Tab {
    private @Nullable OpenGame<?, ?> game;
    private long lastHeard;
    private boolean evicted;

    /** Where the game's rules look for their services. Search threads inherit it. */
    private @Nullable ClassLoader context;

    synchronized <T> T use(String address, Function<OpenGame<?, ?>, T> work) {
      if (game != null) {
        Thread.currentThread().setContextClassLoader(context);
      }
      if (game == null || !game.isAt(address)) {
        pause();
        game = bookmarks.open(address, game);
        context = Thread.currentThread().getContextClassLoader();
      }
      lastHeard = System.nanoTime();
      try {
        return work.apply(game);
      } finally {
        // Other requests may have pushed this tab out since it was looked up, and then no lease
        // watches it.
        if (evicted) {
          pause();
        }
      }
    }

    synchronized void evict() {
      evicted = true;
      pause();
    }

    synchronized void pauseIfSilent() {
      if (System.nanoTime() - lastHeard > LEASE.toNanos()) {
        pause();
      }
    }

    synchronized void pause() {
      if (game != null) {
        game.session().pause();
      }
    }
  }
}
