package dev.noughts.cli.text;

import dev.noughts.cli.io.Io;
import dev.noughts.cli.report.BestLines;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.NextLevel;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import java.util.Optional;

/** A game by questions and answers, for people and pipes alike. */
public abstract class PlainDialogue<B extends Board, M extends Move> {
  final Session<B, M> session;
  final Io io;

  private boolean quitting;
  private int remarksPrinted;

  PlainDialogue(Session<B, M> session, Io io) {
    this.session = session;
    this.io = io;
  }

  abstract void showBoard();

  abstract void announceTurn();

  /** Asks until the person has moved, or {@link #ask} has given no answer. */
  abstract void takeHumansTurn();

  abstract String ending(Outcome outcome);

  public final void run() {
    View<B, M> view = session.view();
    while (!quitting) {
      view.saveFault().ifPresent(it -> io.complain(Replies.cannotAutosave(session, it)));
      showBoard();
      Words.ofRepetition(view.game()).ifPresent(io.out()::println);
      Optional<Outcome> outcome = view.game().outcome();
      if (outcome.isPresent()) {
        io.out().println(ending(outcome.get()));
        offerReview();
        return;
      }
      announceTurn();
      if (view.awaitsMove()) {
        takeHumansTurn();
        view = session.view();
      } else {
        String mover = mover();
        view = session.awaitResult(unused -> {});
        io.out()
            .println(
                mover + " plays " + session.rules().formatMove(view.node().move().orElseThrow()));
      }
    }
  }

  /** When the input is a script, nothing more is asked. */
  private void offerReview() {
    if (io.interactive() && session.seatsAPerson()) {
      NextLevel.after(session)
          .ifPresent(
              it -> io.out().println("Next time, go " + it.direction() + " to " + it.seat() + "."));
      io.offer("Type review to go through the game, or Enter to leave: ")
          .filter(Replies::asksForReview)
          .ifPresent(unused -> review());
    }
  }

  private void review() {
    session.setMode(Session.Mode.REVIEW);
    printRemarks(session.awaitResult(this::printRemarks));
  }

  private void printRemarks(View<B, M> view) {
    while (remarksPrinted < view.remarks().size()) {
      view.remarks().get(remarksPrinted++).lines().forEach(io.out()::println);
    }
  }

  private void hint() {
    session.hint();
    try (LongRun run = new LongRun(io)) {
      View<B, M> view = session.awaitResult(meanwhile -> showProgress(meanwhile, run));
      run.clear();
      BestLines.unlessProved(session.rules(), view.analysis().orElseThrow())
          .text(Words.WIDTH)
          .forEach(io.out()::println);
      Replies.hint(session, view.hint().orElseThrow()).forEach(io.out()::println);
    }
  }

  private void showProgress(View<B, M> view, LongRun run) {
    view.progress().ifPresent(it -> run.show(it, session.rules(), BestLines.USUAL_COUNT));
    if (run.isStopped()) {
      session.hurry();
    }
  }

  final String mover() {
    return Words.of(session.board().toMove());
  }

  /** Asks, and carries out commands; returns nothing if one of them has ended this turn. */
  final Optional<String> ask(String question) {
    while (true) {
      Request request = Request.parse(io.ask(question));
      if (request.kind() != Request.Kind.MOVE) {
        if (endsTurn(request)) {
          return Optional.empty();
        }
      } else if (!request.text().isEmpty()) {
        return Optional.of(request.text());
      }
    }
  }

  private boolean endsTurn(Request command) {
    switch (command.kind()) {
      case UNDO -> {
        return orSay(session.undo(), "Error: Nothing to undo");
      }
      case REDO -> {
        return orSay(session.redo(), "Error: Nothing to redo");
      }
      case HINT -> hint();
      case SAVE -> io.out().println(Io.abridge(Replies.save(session, command.text())));
      case HELP -> {
        Words.wrap(session.summary().rules(), Words.WIDTH).forEach(io.out()::println);
        Request.HELP.forEach(io.out()::println);
      }
      case QUIT -> quitting = true;
      case MOVE -> throw new IllegalArgumentException("Not a command: " + command);
    }
    return quitting;
  }

  private boolean orSay(boolean done, String complaint) {
    if (!done) {
      io.out().println(complaint);
    }
    return done;
  }
}
