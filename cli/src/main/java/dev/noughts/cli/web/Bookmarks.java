package dev.noughts.cli.web;

import dev.noughts.cli.io.Choices;
import dev.noughts.cli.options.Seats;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Saver;
import dev.noughts.cli.session.Seat;
import dev.noughts.cli.session.Session;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import dev.noughts.core.Settings;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a game into the address that holds it, and an address back into a session. */
public record Bookmarks(Catalog catalog, Computer computer) {
  /** Returns the address of a new game, in which a person moves first against {@code best}. */
  public static String of(Settings settings) {
    return Address.of(settings).format();
  }

  /** Returns the address of a file's review. A person takes each seat that the page cannot fill. */
  public <B extends Board, M extends Move> String of(GameRecord<B, M> saved) {
    GameRecord<B, M> record = saved;
    for (Player player : Player.values()) {
      String seat = saved.seat(player);
      if (new Seats.Names(catalog).find(seat, computer).isEmpty()) {
        record = record.withSeat(player, "human").withName(player, saved.name(player).orElse(seat));
      }
    }
    return of(
        record,
        record.tree().allNodes().size() == 1 && record.ending().isEmpty()
            ? Session.Mode.PLAY
            : Session.Mode.REVIEW);
  }

  static <B extends Board, M extends Move> String of(GameRecord<B, M> record, Session.Mode mode) {
    MoveNode<B, M> shown = record.tree();
    MoveText.checkCount(shown.allNodes().size() - 1);
    return withMoves(startOf(record, mode), record.rules(), shown).format();
  }

  /** Returns the address of a session, which is an exercise if it has a place in the lessons. */
  static <B extends Board, M extends Move> String of(
      Session<B, M> session, Optional<LessonPlace> place) {
    Address start =
        place.map(LessonPlace::address).orElseGet(() -> startOf(session.start(), session.mode()));
    return withMoves(start, session.rules(), session.node()).format();
  }

  /** Returns the address of a game without its moves. */
  private static <B extends Board> Address startOf(GameRecord<B, ?> record, Session.Mode mode) {
    B start = record.game().startingBoard();
    Address address = Address.of(record.settings());
    if (!start.equals(record.rules().initialBoard())) {
      address = address.with("position", record.rules().formatBoard(start));
    }
    for (Player player : Player.values()) {
      address =
          address
              .with(word(player), record.seat(player))
              .with(word(player) + "-name", record.name(player).orElse(""));
    }
    return address.with("mode", mode == Session.Mode.PLAY ? "" : word(mode));
  }

  private static <B extends Board, M extends Move> Address withMoves(
      Address start, NotatedRules<B, M> rules, MoveNode<B, M> shown) {

    boolean atTheEnd = shown == shown.root().end();
    return start
        .withEscaped("moves", MoveText.format(rules, shown.root()))
        .with("at", atTheEnd ? "" : String.valueOf(shown.allNodes().indexOf(shown)));
  }

  /**
   * Returns the game at an address.
   *
   * @param earlier what the tab showed before; if its rules are the same, its proofs carry over
   * @throws IllegalArgumentException with the cause, if the address does not hold a game
   */
  OpenGame<?, ?> open(String text, @Nullable OpenGame<?, ?> earlier) {
    Address address = Address.parse(text);
    Settings settings = address.settings(catalog);
    Optional<LessonPlace> place = LessonPlace.in(address, settings.variant());
    if (place.isPresent()) {
      return replay(place.get().start(computer), address, place);
    } else if (earlier != null && earlier.plays(settings) && !earlier.isOutdated()) {
      return follow(earlier.session(), address);
    }
    // What a book has proved need not hold once the rules have been edited.
    boolean edited = catalog.edits(settings.variant().name()).orElse(0) > 0;
    return follow(
        new Session<>(
            GameRecord.start(settings),
            edited ? computer.withoutBooksOrModel() : computer,
            new Saver()),
        address);
  }

  private <B extends Board, M extends Move> OpenGame<B, M> follow(
      Session<B, M> earlier, Address address) {
    NotatedRules<B, M> rules = earlier.rules();
    B start = address.get("position").map(rules::parseBoard).orElseGet(rules::initialBoard);
    GameRecord<B, M> record = earlier.start().withGame(Game.start(rules, start));
    for (Player player : Player.values()) {
      record = record.withName(player, address.get(word(player) + "-name").orElse(""));
    }
    Session<B, M> session = earlier.followedBy(record);
    session.seat(Player.FIRST, address.get("first").map(this::seat).orElse(Seat.HUMAN));
    session.seat(Player.SECOND, address.get("second").map(this::seat).orElse(Seat.BEST));
    address
        .get("mode")
        .ifPresent(mode -> session.setMode(Choices.require("mode", mode, Session.Mode.values())));
    return replay(session, address, Optional.empty());
  }

  private <B extends Board, M extends Move> OpenGame<B, M> replay(
      Session<B, M> session, Address address, Optional<LessonPlace> place) {
    MoveNode<B, M> root = session.node();
    boolean editable = catalog.edits(session.name()).isPresent();
    boolean whole = MoveText.parse(address.getEscaped("moves"), session.rules(), root, editable);
    session.goTo(
        (whole ? address.item("at", 0, root.allNodes()) : Optional.<MoveNode<B, M>>empty())
            .orElse(root.end()));
    return new OpenGame<>(session, place, this);
  }

  /** Only a player with a name can be seated, so the page cannot start an outside engine. */
  Seat seat(String name) {
    Seats.Names names = new Seats.Names(catalog);
    return names
        .find(name, computer)
        .orElseThrow(() -> new IllegalArgumentException(names.unknown(name)));
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
