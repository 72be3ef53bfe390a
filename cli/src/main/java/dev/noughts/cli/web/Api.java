package dev.noughts.cli.web;

import com.google.common.collect.Lists;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.core.GameRecord;
import dev.noughts.core.internal.SavedText;
import dev.noughts.variants.records.GameFile;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The calls that the page makes. They are private to it, and may change with any release. */
final class Api implements AutoCloseable {
  static final String OPEN = "/api/open";

  private final Catalog catalog;
  private final Bookmarks bookmarks;
  private final Tabs tabs;
  private final Map<Integer, Gallery> galleryByEdits = new HashMap<>();
  private final Map<String, Function<Request, Object>> calls;

  /** An address, and what had to be left out or assumed to get it. */
  private record Opened(String address, List<String> notes) {}

  Api(Catalog catalog, Computer computer) {
    this.catalog = catalog;
    // With every tab's solver at its limit, a third of the heap is still free.
    long share = Runtime.getRuntime().maxMemory() * 2 / 3 / Tabs.MAX_TABS;
    bookmarks = new Bookmarks(catalog, computer.withMemory(share));
    tabs = new Tabs(bookmarks);

    calls =
        Map.of(
            "/api/games",
            request -> gallery(),
            "/api/summary",
            request ->
                Gallery.summaryOf(Address.parse(request.text("address")).strictSettings(catalog)),
            "/api/edits",
            request -> edits(),
            "/api/view",
            request -> tabs.use(request, game -> view(game, request)),
            "/api/draft",
            request -> tabs.use(request, game -> Draft.of(game.session(), request)),
            "/api/download",
            request -> tabs.use(request, game -> game.download(request)),
            OPEN,
            this::open,
            "/api/leave",
            this::leave);
  }

  Optional<Function<Request, Object>> call(String path) {
    return Optional.ofNullable(calls.get(path));
  }

  private synchronized Gallery gallery() {
    int edits = editCount();
    galleryByEdits.keySet().retainAll(Set.of(edits));
    return galleryByEdits.computeIfAbsent(edits, unused -> Gallery.of(catalog));
  }

  /**
   * Takes up edits of the one-file games. The page asks about once a second, if there are any such
   * games.
   */
  private Object edits() {
    String fault = catalog.takeUpEdits();
    return Map.of(
        "watched", !catalog.sourceFiles().isEmpty(), "count", editCount(), "fault", fault);
  }

  private int editCount() {
    return catalog.names().stream().mapToInt(name -> catalog.edits(name).orElse(0)).sum();
  }

  private static Map<String, GameView> view(OpenGame<?, ?> game, Request request) {
    if (request.has("lessons")) {
      game.session().noteLessons(request.number("lessons"));
    }
    if (request.has("action")) {
      game.act(request);
    }
    return game.news().map(view -> Map.of("view", view)).orElse(Map.of());
  }

  private Object open(Request request) {
    GameFile file =
        GameFile.parse(
            SavedText.checkSize(Base64.getDecoder().decode(request.text("content"))),
            catalog.all());
    List<Integer> indices = IntStream.range(0, file.size()).boxed().toList();
    if (file.size() > 1 && !request.has("index")) {
      return Map.of("titles", Lists.transform(indices, file::title));
    }
    int index = request.has("index") ? request.item("index", indices) : 0;
    List<String> notes = new ArrayList<>();
    // A list of moves is taken to be of the game that the page shows.
    GameRecord<?, ?> game =
        file.isMoveList() && request.has("address")
            ? file.game(
                index,
                Address.parse(request.text("address")).settings(catalog, notes::add),
                notes::add)
            : file.game(index, notes::add);
    return new Opened(bookmarks.of(game), notes);
  }

  private Object leave(Request request) {
    tabs.leave(request);
    return Map.of();
  }

  @Override
  public void close() {
    tabs.close();
  }
}
