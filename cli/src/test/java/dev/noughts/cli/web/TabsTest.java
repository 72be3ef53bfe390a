package dev.noughts.cli.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Ponderer;
import dev.noughts.cli.session.Seat;
import dev.noughts.core.Player;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TabsTest {
  private static final String GAME = "game=morris&first=human&second=human";

  @AutoClose
  private final Tabs tabs =
      new Tabs(
          new Bookmarks(
              Catalog.load(Catalog.class.getClassLoader(), Io.system()),
              new Computer(Duration.ofMillis(10), 1)));

  private static Request request(Object tab, String address) {
    return Request.parse("{\"tab\":\"%s\",\"address\":\"%s\"}".formatted(tab, address));
  }

  private OpenGame<?, ?> show(Object tab, String address) {
    return tabs.use(
        request(tab, address),
        game -> {
          var unused = game.news();
          return game;
        });
  }

  private Ponderer startThinking() {
    Ponderer ponderer = new Ponderer();
    show("a", GAME).session().seat(Player.FIRST, Seat.guest("ponderer", ponderer));
    show("a", GAME);
    ponderer.awaitStart();
    return ponderer;
  }

  @Test
  void eachTabKeepsItsOwnGameAndOnlyChangesAreSent() {
    OpenGame<?, ?> game = show("a", GAME);
    assertNotSame(game, show("b", GAME));
    assertSame(game, show("a", GAME));
    assertEquals(Optional.empty(), game.news());
  }

  @Test
  void leavingStopsTheSearch() {
    Ponderer ponderer = startThinking();
    tabs.leave(request("a", ""));
    ponderer.awaitStop();
  }

  @Test
  void goingToAnotherAddressStopsTheSearch() {
    Ponderer ponderer = startThinking();
    show("a", "game=qubic");
    ponderer.awaitStop();
  }

  @Test
  @Tag("slow")
  void aTabThatFallsSilentLosesItsSearch() {
    startThinking().awaitStop();
  }

  @Test
  void theLeastRecentTabMakesRoomAndComesBackFromItsAddress() {
    String address = GAME + "&moves=1,1";
    OpenGame<?, ?> game = show("a", address);
    for (int tab = 0; tab < Tabs.MAX_TABS; tab++) {
      show(tab, GAME);
    }
    OpenGame<?, ?> again = show("a", address);
    assertNotSame(game, again);
    assertEquals(game.session().game(), again.session().game());
  }

  @Test
  void aTabThatIsEvictedDuringItsRequestLosesItsSearch() {
    Ponderer ponderer = new Ponderer();
    tabs.use(
        request("a", GAME),
        game -> {
          tabs.leave(request("a", ""));
          game.session().seat(Player.FIRST, Seat.guest("ponderer", ponderer));
          var news = game.news();
          ponderer.awaitStart();
          return news;
        });
    ponderer.awaitStop();
  }
}
