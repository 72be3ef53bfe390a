package dev.noughts.cli.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Session;
import dev.noughts.core.Board;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookmarksTest {
  private static final Catalog CATALOG = Catalog.load(Catalog.class.getClassLoader(), Io.system());
  private static final String SEATS = "&first=human&second=best";

  private final Bookmarks bookmarks =
      new Bookmarks(CATALOG, new Computer(Duration.ofMillis(10), 1));

  private Session<?, ?> open(String address) {
    return bookmarks.open(address, null).session();
  }

  private String reopened(String address) {
    return Bookmarks.of(open(address), Optional.empty());
  }

  @Test
  void aRandomTreeOfEachGameComesBackFromItsAddress() {
    for (Variant variant : CATALOG.all()) {
      Session<?, ?> session = open(Bookmarks.of(Settings.of(variant)));
      grow(session, new Random(1));
      Session<?, ?> again = open(Bookmarks.of(session, Optional.empty()));
      assertEquals(contents(session), contents(again), variant.name());
      assertEquals(session.game(), again.game());
    }
  }

  private static <B extends Board, M extends Move> void grow(Session<B, M> session, Random random) {
    for (int i = 0; i < 40; i++) {
      List<MoveNode<B, M>> nodes = session.node().allNodes();
      MoveNode<B, M> node = nodes.get(random.nextInt(nodes.size()));
      List<M> moves = session.rules().legalMoves(node.game().board());
      if (node.game().outcome().isEmpty()) {
        session.goTo(node.child(moves.get(random.nextInt(moves.size()))));
      }
      node.setComment(i % 3 == 0 ? " [a](b);c&d=100%+\n\u00e9#" + i : "");
    }
  }

  private static List<String> contents(Session<?, ?> session) {
    return session.node().allNodes().stream().map(node -> node.game() + node.comment()).toList();
  }

  /** People keep bookmarks, so this address must open in every release. */
  @Test
  void anAddressWithEveryFieldIsWrittenAsItWasRead() {
    String address =
        "game=notakto&--size=2&--boards=2&position=X./..+../..&first=hard&first-name=Ann%20Lee"
            + "&second=human&mode=review&moves=[start]1,1,2(2,1,1;2,2,2(1,2,2));2,1,1[end]&at=4";
    assertEquals(address, reopened(address));
  }

  @Test
  void anAddressMayBeTypedLoosely() {
    assertEquals(
        "game=gomoku&--exact=true" + SEATS + "&mode=analyse&moves=h8;i9",
        reopened("Game=Gomoku&&--EXACT&mode=Analyse&moves=H8;%20I9;"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game=gomoku&--rows=3&moves=h8                | has no option 'rows'  | moves=h8
          game=tictactoe&--size=4&--rows=3&moves=4,4   | not both              | moves=4,4
          game=tictactoe&position=XXX&moves=2,2        | position:             | moves=2,2
          game=gomoku&first=nobody&moves=h8            | Unknown player        | moves=h8
          game=gomoku&moves=h8;h8(i9);j9               | Move 2, 'h8':         | moves=h8;i9
          game=gomoku&moves=h8(i9                      | bracket               | moves=h8(i9)
          game=gomoku&moves=h8)                        | bracket               | moves=h8
          game=gomoku&moves=(h8)                       | bracket               | moves=h8
          game=gomoku&moves=h8[no                      | bracket               | moves=h8
          game=gomoku&moves=h8;h%8                     | two hex digits        | moves=h8
          game=gomoku&moves=h8&at=2                    | has no 'at=2'         | moves=h8
          game=gomoku&mode=edit&moves=h8               | Unknown mode          | moves=h8
          game=gomoku&lesson=99                        | has no 'lesson=99'    | second=best
          game=gomoku&lesson=2&exercise=0              | has no 'exercise=0'   | lesson=2&exercise=1
          """)
  void aBadFieldIsNamedAndTheRestIsKept(String address, String cause, String kept) {
    OpenGame<?, ?> game = bookmarks.open(address, null);
    GameView view = game.news().orElseThrow();
    game.session().pause();
    assertTrue(view.omitted().toString().contains(cause), view.omitted().toString());
    assertTrue(view.address().endsWith(kept), view.address());
  }

  @Test
  void anAddressThatNamesNoGameIsRefused() {
    assertRefused("Did you mean 'gomoku'?", "game=gomokku");
  }

  @Test
  void anAddressPastTheLimitsIsRefused() {
    assertRefused("5,000 moves", "game=gomoku&moves=h8" + "(h8)".repeat(5000));
    assertRefused("1,000,000", "game=gomoku&moves=" + ";".repeat(1_000_000));
  }

  private void assertRefused(String cause, String address) {
    String message = assertThrows(IllegalArgumentException.class, () -> open(address)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void aPersonTakesTheSeatOfAnOutsideEngine() {
    String text =
        "noughts 1\ngame morris\nfirst engine\nsecond easy\nposition .../.../...\nmove a1";
    GameRecord<?, ?> file = GameRecord.parse(text, CATALOG.all());
    assertEquals(
        "game=morris&first=human&first-name=engine&second=easy&mode=review&moves=1,1",
        bookmarks.of(file));
  }

  @Test
  void anAddressHoldsPropertiesAndTheResult() {
    String address =
        "game=gomoku" + SEATS + "&mode=review&moves=[DT=a%3Db]h8[X%3D1][result=first-wins%20time]";
    assertEquals(address, reopened(address));
  }
}
