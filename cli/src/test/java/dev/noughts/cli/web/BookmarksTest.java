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
          game=gomokku                    | Did you mean 'gomoku'?
          game=gomoku&--rows=3            | has no option 'rows'
          game=gomoku&moves=h8;h8         | Move 2, 'h8':
          game=gomoku&moves=h8(i9         | bracket
          game=gomoku&moves=h8)           | bracket
          game=gomoku&moves=(h8)          | bracket
          game=gomoku&moves=h8[no         | bracket
          game=gomoku&moves=h%8           | two hex digits
          game=gomoku&moves=h8&at=2       | has no 'at=2'
          game=gomoku&mode=edit           | Unknown mode
          game=gomoku&lesson=99           | has no 'lesson=99'
          game=gomoku&lesson=1&exercise=0 | has no 'exercise=0'
          """)
  void aBadAddressIsRefusedWithItsCause(String address, String cause) {
    assertRefused(cause, address);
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
