package dev.noughts.cli.command;

import com.google.common.base.Suppliers;
import dev.noughts.ai.Match;
import dev.noughts.ai.PairTally;
import dev.noughts.ai.Solver;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.options.ComputerOptions;
import dev.noughts.cli.options.GameChoice;
import dev.noughts.cli.options.Openings;
import dev.noughts.cli.options.RecordFolder;
import dev.noughts.cli.options.Seats;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.report.LongRun;
import dev.noughts.cli.report.MatchReport;
import dev.noughts.cli.report.Words;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Seat;
import dev.noughts.cli.text.Replies;
import dev.noughts.core.Board;
import dev.noughts.core.Ending;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Let two computer players play many games, and rate the difference.",
    footer = {
      "",
      "Examples:",
      "  noughts match notakto --first hard --second best",
      "  noughts match tictactoe --size 5 --line 4 --first hard --second medium --swap",
      "  noughts match gomoku --first best --second engine:./rapfi --openings few.txt"
    })
final class MatchCommand implements IntSupplier {
  private static final int DEFAULT_GAMES = 100;
  private static final int SEQUENTIAL_GAMES = 10_000;

  private final Io io;
  private final Catalog catalog;

  @Mixin private GameChoice game = new GameChoice();

  @Option(
      names = "--first",
      paramLabel = "WHO",
      required = true,
      completionCandidates = Seats.Names.class,
      description =
          "Player 1: a level such as level:7 or best, a plug-in's player, trained:FILE or engine:COMMAND.")
  private String first = "";

  @Option(
      names = "--second",
      paramLabel = "WHO",
      required = true,
      completionCandidates = Seats.Names.class,
      description = "Player 2, with the same choices.")
  private String second = "";

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games to play (default: 100, or two for each opening).")
  private @Nullable Integer games;

  @Option(
      names = "--swap",
      description = "Swap seats after each game; wins still count for --first and --second.")
  private boolean swap;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "A position on each line; each is played from both seats.")
  private @Nullable Path openings;

  @Option(
      names = "--record",
      paramLabel = "FOLDER",
      description = "Save every game in this folder.")
  private @Nullable Path record;

  @Option(
      names = "--sprt",
      paramLabel = "ELO",
      description =
          "Swap seats, and stop once it is clear whether --first leads by this much or by nothing.")
  private @Nullable Integer sprt;

  @Mixin private ComputerOptions options = new ComputerOptions();

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  MatchCommand(Io io, Catalog catalog) {
    this.io = io;
    this.catalog = catalog;
  }

  @Override
  public int getAsInt() {
    if (games != null && games < 1) {
      throw Failure.badInput("--games must be at least 1, not " + games);
    }
    if (sprt != null && (sprt < 1 || sprt > 1000)) {
      throw Failure.badInput("--sprt must be from 1 to 1000 Elo points, not " + sprt);
    } else if (sprt != null && games != null && games % 2 == 1) {
      throw Failure.badInput("--sprt plays pairs of games, so --games must be even");
    }
    Optional<Openings> given = Optional.ofNullable(openings).map(Openings::read);
    GameRecord<?, ?> blank = game.start(given.map(Openings::first).orElse(null));
    try (Seats seats = options.seats(catalog, blank);
        LongRun run = new LongRun(io)) {
      return new Series<>(blank, given, seats, run).play();
    }
  }

  private final class Series<B extends Board, M extends Move> {
    private final GameRecord<B, M> blank;
    private final LongRun run;
    private final List<B> starts;
    private final Computer computer;
    private final Seat one;
    private final Seat other;
    private int played;
    private int status;

    Series(GameRecord<B, M> blank, Optional<Openings> given, Seats seats, LongRun run) {
      this.blank = blank;
      this.run = run;
      starts = given.map(it -> it.boards(blank.rules())).orElse(List.of());
      computer = seats.computer();
      one = seats.typed(first);
      other = seats.typed(second);
      seats.checkInfoIsUsed();
      if (one == Seat.HUMAN || other == Seat.HUMAN) {
        throw Failure.badInput("A match is between computer players; a human can 'play'");
      }
    }

    int play() {
      int usual = sprt == null ? DEFAULT_GAMES : SEQUENTIAL_GAMES;
      int total = games != null ? games : starts.isEmpty() ? usual : 2 * starts.size();
      Optional<RecordFolder> folder = Optional.ofNullable(record).map(RecordFolder::new);
      Match<B, M> match =
          match()
              .onGame(result -> ended(result, folder))
              .onGame(
                  unused ->
                      run.show(OptionalDouble.of((double) played / total), played + " games"));
      MatchReport report =
          total % 2 == 0 && (sprt != null || !starts.isEmpty())
              ? reportOf(match.playPairs(now -> played < total && !reportOf(now).isDecided()))
              : MatchReport.of(match.play(total), one.toString(), other.toString());
      run.clear();
      io.out().println(json ? report.json() : report.text());
      return status;
    }

    private MatchReport reportOf(PairTally pairs) {
      MatchReport report = MatchReport.of(pairs, one.toString(), other.toString());
      return sprt == null ? report : report.testing(sprt);
    }

    private Match<B, M> match() {
      NotatedRules<B, M> rules = blank.rules();
      // Both players share one solver, so that its memory limit holds for the whole match.
      Supplier<Solver<B, M>> solver = Suppliers.memoize(() -> computer.solver(blank));
      Match<B, M> match =
          Match.between(
              rules,
              computer.strategy(rules, solver, one, Player.FIRST),
              computer.strategy(rules, solver, other, Player.SECOND));
      if (!starts.isEmpty()) {
        return match.withOpenings(starts);
      }
      return swap ? match.swappingSeats() : match;
    }

    private void ended(Match.Result<B, M> result, Optional<RecordFolder> folder) {
      played++;
      Player seat = result.seatOfFirst();
      Optional<String> forfeit =
          result.forfeit().map(reason -> Replies.forfeit(result.game().board().toMove(), reason));
      forfeit.ifPresent(it -> complain("Game " + played + ": " + it));
      if (folder.isPresent()) {
        MoveNode<B, M> end = MoveNode.endOf(result.game());
        end.addComment(
            "Game %s of a match, whose --first is %s here.".formatted(played, Words.of(seat)));
        forfeit.ifPresent(
            reason -> {
              end.addComment(reason);
              end.setEnding(Ending.lossOf(result.game().board().toMove(), Ending.Reason.FORFEIT));
            });
        GameRecord<B, M> saved =
            blank
                .withTree(end)
                .withSeat(seat, one.toString())
                .withSeat(seat.opponent(), other.toString());

        Optional<String> fault = folder.get().add(saved);
        fault.ifPresent(this::complain);
        status = fault.isPresent() ? Failure.FAILED : status;
      }
    }

    private void complain(String message) {
      run.clear();
      io.complain(message);
    }
  }
}
