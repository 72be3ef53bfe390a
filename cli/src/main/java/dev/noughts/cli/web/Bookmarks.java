package dev.noughts.cli.web;

import dev.noughts.ai.Level;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a game into the address that holds it, and an address back into a session. */
public record Bookmarks(Catalog catalog, Computer computer) {
  private static final int MOST_FAULTS_NAMED = 3;

  /**
   * Returns the address of a new game, in which a person moves first against a level that a
   * newcomer can beat.
   */
  public static String of(Settings settings) {
    return Address.of(settings).with("second", Level.EASY.toString()).format();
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
   * Returns the game at an address, without the fields and moves that are wrong.
   *
   * @param earlier what the tab showed before; if its rules are the same, its proofs carry over
   * @throws IllegalArgumentException with the cause, if the address names no game or is past a
   *     limit
   */
  OpenGame<?, ?> open(String text, @Nullable OpenGame<?, ?> earlier) {
    Address address = Address.parse(text);
    List<String> omitted = new ArrayList<>();
    Settings settings = address.settings(catalog, omitted::add);
    Optional<LessonPlace> place = LessonPlace.in(address, settings.variant(), omitted::add);
    Session<?, ?> session =
        place.isPresent()
            ? place.get().start(computer)
            : follow(sessionOf(settings, earlier), address, omitted::add);
    replay(session, address, omitted::add);
    return new OpenGame<>(session, place, this, omitted);
  }

  private Session<?, ?> sessionOf(Settings settings, @Nullable OpenGame<?, ?> earlier) {
    if (earlier != null && earlier.plays(settings) && !earlier.isOutdated()) {
      return earlier.session();
    }
    // What a book has proved need not hold once the rules have been edited.
    boolean edited = catalog.edits(settings.variant().name()).orElse(0) > 0;
    return new Session<>(
        GameRecord.start(settings),
        edited ? computer.withoutBooksOrModel() : computer,
        new Saver());
  }

  private <B extends Board, M extends Move> Session<B, M> follow(
      Session<B, M> earlier, Address address, Consumer<String> omitted) {
    NotatedRules<B, M> rules = earlier.rules();
    B start = address.read("position", rules::parseBoard, omitted).orElseGet(rules::initialBoard);
    GameRecord<B, M> record = earlier.start().withGame(Game.start(rules, start));
    for (Player player : Player.values()) {
      GameRecord<B, M> unnamed = record.withName(player, "");
      record =
          address
              .read(word(player) + "-name", name -> unnamed.withName(player, name), omitted)
              .orElse(unnamed);
    }
    Session<B, M> session = earlier.followedBy(record);
    session.seat(Player.FIRST, address.read("first", this::seat, omitted).orElse(Seat.HUMAN));
    session.seat(Player.SECOND, address.read("second", this::seat, omitted).orElse(Seat.BEST));
    address
        .read("mode", mode -> Choices.require("mode", mode, Session.Mode.values()), omitted)
        .ifPresent(session::setMode);
    return session;
  }

  private static <B extends Board, M extends Move> void replay(
      Session<B, M> session, Address address, Consumer<String> omitted) {
    MoveNode<B, M> root = session.node();
    List<String> faults = MoveText.parse(address.getEscaped("moves"), session.rules(), root);
    faults.stream().limit(MOST_FAULTS_NAMED).forEach(fault -> omitted.accept("moves: " + fault));
    // Without some of the moves, the number would point at another one.
    Optional<MoveNode<B, M>> at =
        faults.isEmpty() ? address.item("at", 0, root.allNodes(), omitted) : Optional.empty();
    session.goTo(at.orElse(root.end()));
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
