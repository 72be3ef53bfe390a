package dev.noughts.cli.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.cli.session.NextLevel;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.IllegalMoveException;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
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
    VISIT,
    UNDO,
    HINT,
    HURRY,
    MODE,
    SEAT,
    PROMOTE,
    DELETE,
    REMATCH,
    NEXT_LEVEL,
    SHOW
  }

  private final Optional<LessonPlace> place;
  private final Bookmarks bookmarks;
  private final OptionalInt edits;
  private Session<B, M> session;
  private @Nullable View<B, M> lastSent;

  /** What was left out of the address, until the page has been told. */
  private List<String> omitted;

  /** The address that the page was last sent. */
  private String address = "";

  OpenGame(
      Session<B, M> session,
      Optional<LessonPlace> place,
      Bookmarks bookmarks,
      List<String> omitted) {
    this.omitted = omitted;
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
      case VISIT -> session.goTo(nodeAfter(request.texts("moves")));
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
      case NEXT_LEVEL ->
          session =
              NextLevel.after(session)
                  .orElseThrow(() -> new IllegalArgumentException("No other level is on offer"))
                  .rematch(session);
      case SHOW -> {}
    }
    lastSent = null;
  }

  /** Follows a line as far as the tree still has it. */
  private MoveNode<B, M> nodeAfter(List<String> line) {
    MoveNode<B, M> node = session.node().root();
    for (String name : line) {
      Optional<MoveNode<B, M>> next =
          node.children().stream()
              .filter(it -> session.rules().formatMove(it.move().orElseThrow()).equals(name))
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      node = next.get();
    }
    return node;
  }

  private void play(List<String> moves) {
    MoveText.checkCount(session.node().allNodes().size() - 1 + moves.size());
    try {
      for (String move : moves) {
        session.play(session.rules().parseMove(session.board(), move.strip()));
      }
    } catch (IllegalMoveException e) {
      throw new IllegalArgumentException(
          SideNames.of(session.start(), session.board())
              .withColours(String.valueOf(e.getMessage())),
          e);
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
    GameView shown = GameView.of(address, session, view, place, omitted);
    omitted = List.of();
    return Optional.of(shown);
  }

  Download download(Request request) {
    return Download.of(request, session, lastSent == null ? session.view() : lastSent);
  }
}
