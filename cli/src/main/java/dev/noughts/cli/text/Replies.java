package dev.noughts.cli.text;

import dev.noughts.ai.ForfeitException;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.report.Advice;
import dev.noughts.cli.report.GridText;
import dev.noughts.cli.report.Hint;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Saver;
import dev.noughts.cli.session.Session;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What every dialogue says when it saves the game or sees it forfeited. */
public final class Replies {
  private Replies() {}

  /** Returns whether a person has asked for a review. */
  public static boolean asksForReview(String answer) {
    return answer.equalsIgnoreCase("review");
  }

  /** Returns the lines of a hint, after the board if the hint gives it captions. */
  public static <B extends Board, M extends Move> List<String> hint(
      Session<B, M> session, Hint<M> hint) {
    NotatedRules<B, M> rules = session.rules();
    Advice advice = Advice.beside(rules, session.board(), hint, session.lessons());
    List<String> lines = new ArrayList<>();
    if (!advice.captions().isEmpty()) {
      lines.addAll(GridText.sideBySide(rules, session.board(), advice));
    }
    lines.addAll(advice.lines(Words.WIDTH));
    lines.addAll(
        Words.wrap(Advice.hint(rules, session.board(), hint, session.lessons()), Words.WIDTH));
    return lines;
  }

  /** Returns the message that the side to move has forfeited the game. */
  public static String forfeit(Session<?, ?> session, ForfeitException cause) {
    Player loser = session.board().toMove();
    return forfeit(loser, String.valueOf(cause.getMessage()))
        + System.lineSeparator()
        + Words.of(Outcome.winFor(loser.opponent()));
  }

  public static String forfeit(Player loser, String reason) {
    return Words.of(loser) + " forfeits: " + reason;
  }

  /** Saves to the file that the user named, and returns what to tell them. */
  public static String save(Session<?, ?> session, String name) {
    try {
      Optional<Path> file = name.isEmpty() ? session.autosaveFile() : Optional.of(Path.of(name));
      return file.map(it -> save(session, it))
          .orElse("Error: Name a file, as in: save game.noughts");
    } catch (InvalidPathException e) {
      return "Error: " + e.getMessage();
    }
  }

  private static String save(Session<?, ?> session, Path file) {
    try {
      session.save(file);
      return "Saved to " + file;
    } catch (IOException e) {
      return "Error: " + cannotSave(file, e);
    }
  }

  public static String cannotAutosave(Session<?, ?> session, IOException cause) {
    return cannotSave(session.autosaveFile().orElseThrow(), cause);
  }

  public static String cannotSave(Path file, IOException cause) {
    String reason =
        cause instanceof Saver.ForeignFileException
            ? "It exists and is not this game's"
            : Failure.reason(cause);
    return "Cannot save to " + file + ": " + reason;
  }
}
