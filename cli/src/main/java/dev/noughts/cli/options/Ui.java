package dev.noughts.cli.options;

import dev.noughts.ai.ForfeitException;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.screen.BoardDialogue;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.text.LineDialogue;
import dev.noughts.cli.text.Replies;
import dev.noughts.cli.text.StepsDialogue;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import java.util.Locale;

/** The dialogues in which a game can be played. */
public enum Ui {
  BOARD,
  LINE,
  STEPS;

  /**
   * Plays in this dialogue, or in the line dialogue if the game or the terminal does not support
   * it.
   */
  <B extends Board, M extends Move> void play(Session<B, M> session, Io io) {
    boolean hasGrid = session.rules().grid(session.board()).isPresent();
    if (this == BOARD && hasGrid && io.interactive() && BoardDialogue.playOnTerminal(session, io)) {
      return;
    }
    try {
      (this == STEPS && hasGrid
              ? new StepsDialogue<>(session, io)
              : new LineDialogue<>(session, io))
          .run();
    } catch (ForfeitException e) {
      io.out().println(Replies.forfeit(session, e));
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
