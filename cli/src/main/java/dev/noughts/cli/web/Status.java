package dev.noughts.cli.web;

import dev.noughts.ai.Analysis;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Activity;
import dev.noughts.cli.session.Coach;
import dev.noughts.cli.session.Seat;
import dev.noughts.cli.session.Session;
import dev.noughts.cli.session.View;
import dev.noughts.core.Board;
import dev.noughts.core.GridStyle;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.ScoredRules;
import dev.noughts.variants.opening.Swap2;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a game stands, as a player would say it.
 *
 * @param headline who has won, or whose move it is
 * @param news why the game has ended, or who has passed or moves again
 * @param wanted what is to be done now
 */
record Status(String headline, String news, String wanted) {
  static <B extends Board, M extends Move> Status of(
      Session<B, M> session, View<B, M> view, SideNames names) {
    Speaker<B, M> speaker = new Speaker<>(session, view, names);
    Optional<Outcome> outcome = view.game().outcome();
    if (view.judgement().flatMap(Coach.Judgement::refutation).isPresent()) {
      return new Status("Not that move", "The board shows best play after it.", "");
    } else if (outcome.isEmpty()
        && session.coach().filter(it -> it.isSolved(view.game())).isPresent()) {
      return new Status("Solved", "", "");
    }
    return outcome.isPresent()
        ? new Status(speaker.result(outcome.get()), speaker.whyOver(), "")
        : new Status(speaker.turn(), sentence(speaker.lastMoves()), sentence(speaker.wanted()));
  }

  private static String sentence(Optional<String> words) {
    return words.map(it -> it + ".").orElse("");
  }

  private record Speaker<B extends Board, M extends Move>(
      Session<B, M> session, View<B, M> view, SideNames names) {
    String result(Outcome outcome) {
      return outcome
          .winner()
          .map(
              winner ->
                  does(winner, "win", "wins")
                      + (isAgainstComputer() ? " as " + names.of(winner) : ""))
          .orElse("A draw");
    }

    String whyOver() {
      Optional<String> byALine =
          Picture.of(session.rules(), session.board())
              .filter(Picture::lineLoses)
              .map(unused -> who(mover().opponent()) + " completed a line, which loses");
      return Words.ofRepetition(view.game())
          .orElseGet(() -> sentence(byALine.or(this::finalScore)));
    }

    private Optional<String> finalScore() {
      if (!(session.rules() instanceof ScoredRules<?, ?>)) {
        return Optional.empty();
      }
      int[] points =
          Stream.of(Player.values())
              .flatMapToInt(it -> Score.of(session.rules(), session.board(), it).stream())
              .toArray();
      return points.length == 2
          ? Optional.of(
              "%s %d, %s %d".formatted(names.first(), points[0], names.second(), points[1]))
          : Optional.of("The margin is " + Math.abs(margin()));
    }

    @SuppressWarnings("unchecked") // Rules with a score have one kind of position.
    private int margin() {
      return ((ScoredRules<B, M>) session.rules()).margin(session.board());
    }

    String turn() {
      Optional<Analysis<M>> analysis = view.analysis().filter(unused -> view.showsValues());
      if (analysis.isPresent()) {
        return names.withPlayers(
            Words.verdict(session.rules(), session.board(), analysis.get().solution()));
      } else if (view.node().ending().isPresent() && session.mode() != Session.Mode.PLAY) {
        return names.withPlayers(Words.of(view.node().ending().get()));
      } else if (view.activity() == Activity.MOVING) {
        return who(mover()) + " is thinking";
      } else if (isAgainstComputer()) {
        return view.awaitsMove() || view.activity() == Activity.JUDGING
            ? "Your move"
            : "The computer waits";
      }
      return names.of(mover()) + " to move";
    }

    Optional<String> lastMoves() {
      List<MoveNode<B, M>> back =
          Stream.iterate(
                  view.node(), it -> it.parent().isPresent(), it -> it.parent().orElseThrow())
              .toList();
      if (back.isEmpty() || session.board() instanceof Swap2.Position<?>) {
        return Optional.empty();
      }
      Player last = makerOf(back.get(0));
      long running = back.stream().takeWhile(it -> makerOf(it) == last).count();
      if (isPass(back.get(0).move().orElseThrow())) {
        return Optional.of(who(last) + " passed");
      } else if (last == mover()) {
        // Where discs are turned, only a player with no move misses a turn.
        String why =
            session.rules().gridStyle() == GridStyle.DISCS
                ? who(last.opponent()) + " had to pass. "
                : "";
        return Optional.of(why + does(last, "move", "moves") + " again");
      }
      return Optional.of(who(last) + " moved " + running + " times running")
          .filter(unused -> running > 1);
    }

    Optional<String> wanted() {
      if (!view.awaitsMove()) {
        return Optional.of("Press Play on, or take a move back")
            .filter(unused -> view.activity() == Activity.NONE && session.coach().isEmpty());
      }
      NotatedRules<B, M> rules = session.rules();
      return rules
          .turnPrompt(session.board())
          .map(names::withColours)
          .or(
              () ->
                  Optional.of("You must pass")
                      .filter(
                          unused ->
                              rules.legalMoves(session.board()).stream().allMatch(this::isPass)))
          .or(
              () ->
                  Picture.of(rules, session.board())
                      .filter(it -> it.style() == GridStyle.NESTED_BOARDS)
                      .map(
                          it ->
                              "Play in "
                                  + (it.panelsInPlay().size() == 1 ? "the" : "any")
                                  + " outlined board"));
    }

    private boolean isPass(M move) {
      return session.rules().formatMove(move).equalsIgnoreCase("pass");
    }

    private Player makerOf(MoveNode<B, M> node) {
      return node.parent().orElseThrow().game().board().toMove();
    }

    private Player mover() {
      return session.board().toMove();
    }

    private boolean isAgainstComputer() {
      return session.mode() == Session.Mode.PLAY
          && isPerson(Player.FIRST) != isPerson(Player.SECOND);
    }

    private boolean isPerson(Player player) {
      return session.seat(player) == Seat.HUMAN;
    }

    private String who(Player player) {
      return !isAgainstComputer() ? names.of(player) : isPerson(player) ? "You" : "The computer";
    }

    private String does(Player player, String afterYou, String afterAnother) {
      return who(player)
          + " "
          + (isAgainstComputer() && isPerson(player) ? afterYou : afterAnother);
    }
  }
}
