package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The game that a tab shows. It passes the page's actions on to a session. */
final class OpenGame<B extends Board, M extends Move> {
  private enum Action {
    PLAY,
    GO,
    UNDO,
    HINT,
    HURRY,
    MODE,
    SEAT,
    PROMOTE,
    DELETE,
    REMATCH,
    SHOW
  }

  private final Optional<LessonPlace> place;
  private final Bookmarks bookmarks;
  private final OptionalInt edits;
  private Session<B, M> session;
  private @Nullable View<B, M> lastSent;

  /** The address that the page was last sent. */
  private String address = "";

  OpenGame(Session<B, M> session, Optional<LessonPlace> place, Bookmarks bookmarks) {
    this.session = session;
    this.place = place;
    this.bookmarks = bookmarks;
    edits = bookmarks.catalog().edits(session.name());
  }

  Session<B, M> session() {
    return session;
  }

  boolean isAt(String shown) {
    return lastSent != null && address.equals(shown) && !isOutdated();
  }

  /** Returns whether the game's source has been edited since this was opened. */
  boolean isOutdated() {
    return !edits.equals(bookmarks.catalog().edits(session.name()));
  }

  boolean plays(Settings settings) {
    return place.isEmpty() && session.start().settings().equals(settings);
  }

  void act(Request request) {
    switch (request.choice("action", Action.values())) {
      case PLAY -> play(request.texts("moves"));
      case GO -> session.goTo(request.item("node", session.node().allNodes()));
      case UNDO -> checkArgument(session.undo(), "There is no move of yours to take back");
      case HINT -> session.hint();
      case HURRY -> session.hurry();
      case MODE -> session.setMode(request.choice("mode", Session.Mode.values()));
      case SEAT -> {
        session.seat(
            request.choice("player", Player.values()), bookmarks.seat(request.text("seat")));
        session.setMode(session.mode());
      }
      case PROMOTE -> session.promote();
      case DELETE -> session.deleteMove();
      case REMATCH -> session = session.rematch();
      case SHOW -> {}
    }
    lastSent = null;
  }

  private void play(List<String> moves) {
    MoveText.checkCount(session.node().allNodes().size() - 1 + moves.size());
    for (String move : moves) {
      session.play(session.rules().parseMove(session.board(), move.strip()));
    }
  }

  /** Returns what to show, or nothing if the page shows that already. */
  Optional<GameView> news() {
    View<B, M> view = session.view();
    if (view.equals(lastSent)) {
      return Optional.empty();
    }
    address = Bookmarks.of(session, place);
    lastSent = view;
    return Optional.of(GameView.of(address, session, view, place));
  }

  Download download(Request request) {
    return Download.of(request, session, lastSent == null ? session.view() : lastSent);
  }
}
