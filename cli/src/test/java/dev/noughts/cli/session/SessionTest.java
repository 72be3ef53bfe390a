package dev.noughts.cli.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.core.Game;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Player;
import dev.noughts.core.Value;
import dev.noughts.core.Variant;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import java.time.Duration;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

class SessionTest {
  private final Session<TicTacToe.Position, Cell> session =
      new Session<>(
          GameRecord.of(Game.start(TicTacToe.ofSize(3)), ServiceLoader.load(Variant.class)),
          new Computer(Duration.ofSeconds(10), 1),
          new Saver());

  private View<TicTacToe.Position, Cell> result() {
    return session.awaitResult(unused -> {});
  }

  private void play(String... moves) {
    for (String move : moves) {
      session.play(session.rules().parseMove(session.board(), move));
    }
  }

  private Ponderer startThinking() {
    Ponderer ponderer = new Ponderer();
    session.seat(Player.SECOND, Seat.guest("ponderer", ponderer));
    play("2,2");
    assertEquals(Activity.MOVING, session.view().activity());
    ponderer.awaitStart();
    return ponderer;
  }

  @Test
  void aViewReturnsWhileTheComputerThinksAndHurryingItBringsItsMove() {
    startThinking();
    assertFalse(session.view().awaitsMove());
    assertThrows(IllegalArgumentException.class, () -> play("3,3"));
    session.hurry();
    assertEquals(List.of(Cell.of(2, 2), Cell.of(1, 1)), result().game().moves());
  }

  @Test
  void movingOnStopsTheSearchAndDropsItsMove() {
    Ponderer ponderer = startThinking();
    assertTrue(session.undo());
    ponderer.awaitStop();
    session.hint();
    assertEquals(List.of(), result().game().moves());
    assertEquals(2, session.node().line().size());
  }

  @Test
  void theComputerDoesNotMoveWhileAPersonStepsThroughTheGame() {
    play("2,2", "1,1");
    session.seat(Player.SECOND, Seat.BEST);
    session.goTo(session.node().parent().orElseThrow());
    assertEquals(Activity.NONE, session.view().activity());
    session.setMode(Session.Mode.PLAY);
    assertEquals(2, result().node().ply());
  }

  @Test
  void aHintAndTheValuesShareOneAnalysisUntilTheGameChanges() {
    session.hint();
    var analysis = result().analysis().orElseThrow();
    session.showValues(true);
    assertSame(analysis, result().analysis().orElseThrow());
    play("2,2", "1,2");
    assertEquals(Value.WIN, result().analysis().orElseThrow().solution().value());
  }

  @Test
  void anAnalysisAddsVariationsWherePlayReplacesTheMainLine() {
    play("2,2");
    session.undo();
    play("1,1");
    session.undo();
    session.setMode(Session.Mode.ANALYSE);
    play("3,3");
    assertEquals(
        List.of(Cell.of(1, 1), Cell.of(2, 2), Cell.of(3, 3)),
        session.node().root().children().stream().map(it -> it.move().orElseThrow()).toList());
    session.promote();
    assertSame(session.node(), session.node().root().next().orElseThrow());
    session.deleteMove();
    assertEquals(2, session.node().children().size());
  }

  @Test
  void aReviewCoversTheMainLineWhereverThePersonLooks() {
    play("1,1", "1,2", "2,2");
    session.setMode(Session.Mode.REVIEW);
    session.goTo(session.node().root());
    assertEquals(List.of("", "??", ""), result().remarks().stream().map(Remark::sign).toList());
  }

  @Test
  void aMoveTriedAfterAJumpLeavesTheRealGameAsTheMainLine() {
    play("2,2", "1,1");
    session.goTo(session.node().root());
    play("3,3");
    assertEquals(
        List.of(Cell.of(2, 2), Cell.of(1, 1)), session.record().tree().root().end().game().moves());
  }

  @Test
  void aMoveThatWasTakenBackIsSavedOnlyIfSomethingIsSaidOfIt() {
    play("2,2");
    session.node().addComment("mine");
    play("1,1");
    session.undo();
    assertTrue(session.record().format().endsWith("move 2,2\n# mine\n"));
    session.undo();
    assertTrue(session.record().format().endsWith("current\nmove 2,2\n# mine\n"));
  }
}
